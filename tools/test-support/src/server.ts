import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, posix } from 'node:path';

export interface LoopbackServer {
  /** Such as `http://127.0.0.1:40123`. */
  origin: string;
  /** The path and query of every request so far. */
  requests: string[];
  close(): Promise<void>;
}

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.txt': 'text/plain',
  '.xml': 'application/xml',
  '.css': 'text/css',
  '.pdf': 'application/pdf',
  '.mp3': 'audio/mpeg',
  '.wav': 'audio/wav',
};

/** A real HTTP server on a free loopback port. */
export async function serve(
  listener: RequestListener,
  host = '127.0.0.1',
): Promise<LoopbackServer> {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? '');
    listener(request, response);
  });
  await once(server.listen(0, host), 'listening');
  return {
    origin: `http://${host}:${(server.address() as AddressInfo).port}`,
    requests,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** Serves `/p` from the file `p`, else `p/index.html`, else `p.html`. */
export function serveFolder(folder: string): Promise<LoopbackServer> {
  return serve(async (request, response) => {
    const path = join(folder, pathOf(request.url ?? '/'));
    for (const file of [path, join(path, 'index.html'), `${path}.html`]) {
      const body = await readFile(file).catch(() => null);
      if (!body) continue;
      const type = TYPES[extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'content-length': body.length }).end(body);
      return;
    }
    response.writeHead(404).end();
  });
}

function pathOf(url: string): string {
  const [path] = url.split('?');
  try {
    return posix.join('/', decodeURIComponent(path));
  } catch {
    return posix.join('/', path);
  }
}
