import type { FastifyInstance, FastifyReply } from 'fastify';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { whenOver } from './http/streaming.js';
import type { Services } from './services.js';

const CLIENT_LEFT = 499;
const OK = { status: 'ok' };

type Load = { readonly running: number; readonly waiting: number };

/** Measures and logs every request. Call it before any route is declared. */
export function observe(app: FastifyInstance, services: Services): Registry {
  const registry = new Registry();
  const registers = [registry];
  const durations = new Histogram({
    name: 'weblode_request_duration_seconds',
    help: 'The time from a request to the end of its answer.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 60, 300],
    registers,
  });
  const errors = new Counter({
    name: 'weblode_errors_total',
    help: 'Requests that met an error, by its code.',
    labelNames: ['code'],
    registers,
  });
  gaugeLoad(registry, services);

  app.addHook('onRequest', async ({ method, routeOptions, log }, reply): Promise<void> => {
    const startedAt = performance.now();
    whenOver(reply, (): void => {
      const ms = performance.now() - startedAt;
      // Only the route's pattern: a URL or header can hold a query, a file name or a secret.
      const labels = { method, route: routeOptions.url ?? 'unknown', status: statusOf(reply) };
      const code = reply.getHeader('x-weblode-error')?.toString();
      durations.observe(labels, ms / 1000);
      if (code) errors.inc({ code });
      const level = routeOptions.config?.public || labels.route === '/metrics' ? 'debug' : 'info';
      log[code ? 'warn' : level]({ ...labels, ms: Math.round(ms), error: code }, 'request');
    });
  });
  return registry;
}

export function monitoringRoutes(app: FastifyInstance, registry: Registry): void {
  const tags = ['Server'];
  const health = { tags, security: [], summary: 'Answers 200 while the server takes requests' };
  const metrics = { tags, summary: 'Metrics for Prometheus' };
  // Probes and scrapers look at the root, and a proxy may pass on /api alone.
  for (const prefix of ['', '/api']) {
    app.get(`${prefix}/health`, { schema: health, config: { public: true } }, async () => OK);
    app.get(`${prefix}/metrics`, { schema: metrics }, async (_, reply) =>
      reply.type(registry.contentType).send(await registry.metrics()),
    );
  }
}

function gaugeLoad(registry: Registry, { pool, corpus, uploads }: Services): void {
  const queues: Record<string, Load> = { parse: pool, ...corpus.lanes };
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  new Gauge({
    name: 'weblode_tasks',
    help: 'Work that is running or waiting, by its kind.',
    labelNames: ['kind', 'state'],
    registers,
    collect(): void {
      for (const [kind, load] of Object.entries(queues)) {
        for (const state of ['running', 'waiting'] as const) this.set({ kind, state }, load[state]);
      }
    },
  });
  new Gauge({
    name: 'weblode_uploads',
    help: 'Files that are arriving, waiting or being parsed.',
    registers,
    collect(): void {
      this.set(uploads.admitted);
    },
  });
}

function statusOf({ raw, statusCode }: FastifyReply): number {
  return raw.headersSent ? statusCode : CLIENT_LEFT;
}
