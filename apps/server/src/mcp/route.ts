import { flag, readInput } from '@weblode/corpus/jobs';
import type { FastifyInstance } from 'fastify';
import { whenOver } from '../http/streaming.js';
import type { Services } from '../services.js';

const QUERY = { options: { write: flag('Offer crawling too') } };

/** Streamable HTTP with no sessions: each request has a protocol server of its own. */
export function mcpRoute(app: FastifyInstance, { corpus }: Services): void {
  app.post('/mcp', { schema: { hide: true } }, async (request, reply) => {
    const { StreamableHTTPServerTransport } = await import(
      '@modelcontextprotocol/sdk/server/streamableHttp.js'
    );
    const { createMcpServer } = await import('./protocol.js');
    const server = createMcpServer(corpus, readInput(QUERY, request.query as object));
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    // Closing it stops the work of a client that has left.
    whenOver(reply, () => void server.close());
    for (const [name, value = ''] of Object.entries(reply.getHeaders())) {
      reply.raw.setHeader(name, value);
    }
    reply.hijack();
    await transport.handleRequest(request.raw, reply.raw, request.body);
  });
}
