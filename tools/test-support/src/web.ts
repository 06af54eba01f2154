import { setTimeout as sleep } from 'node:timers/promises';
import { type LoopbackServer, serve } from './server.js';

export interface WebOptions {
  hosts: number;
  pagesAHost: number;
  /** Milliseconds before each answer. */
  latency?: number;
  /** The HTML of `/page/NUMBER`. All must be reachable from page 0. Default: a bare tree. */
  page?(number: number, count: number): string;
}

/** Many loopback hosts that link to each other, and their own log of what they were asked. */
export interface Web {
  /** The first page of each host. */
  seeds: string[];
  /** Every page, sorted. */
  urls: string[];
  /** Requests for pages so far. */
  served(): number;
  /** Resolves when there have been that many. */
  reached(requests: number): Promise<void>;
  /** Each pause that a host had between an answer and the next request, in milliseconds. */
  rests(): number[];
  close(): Promise<void>;
}

interface Visit {
  askedAt: number;
  answeredAt: number;
}

export async function serveWeb(options: WebOptions): Promise<Web> {
  const { hosts, pagesAHost, latency = 0, page = treePage } = options;
  const logs = Array.from({ length: hosts }, (): Visit[] => []);
  let served = 0;
  const servers: LoopbackServer[] = await Promise.all(
    logs.map((log, index) =>
      serve(async ({ url = '' }, response) => {
        const visit = { askedAt: performance.now(), answeredAt: Number.POSITIVE_INFINITY };
        log.push(visit);
        const [, number] = /^\/page\/(\d+)$/.exec(url) ?? [];
        if (number) served++;
        const neighbour = servers[(index + 1) % hosts].origin;
        const body =
          number && `${page(Number(number), pagesAHost)}<a href="${neighbour}/page/0">next</a>`;
        if (latency > 0) await sleep(latency);
        visit.answeredAt = performance.now();
        response.writeHead(body ? 200 : 404, { 'content-type': 'text/html' }).end(body);
      }),
    ),
  );
  const pagesOf = ({ origin }: LoopbackServer): string[] =>
    Array.from({ length: pagesAHost }, (_, number) => `${origin}/page/${number}`);
  return {
    seeds: servers.map(({ origin }) => `${origin}/page/0`),
    urls: servers.flatMap(pagesOf).sort(),
    served: () => served,
    async reached(requests: number): Promise<void> {
      while (served < requests) await sleep(5, null, { ref: false });
    },
    rests: () =>
      logs.flatMap((log) => log.slice(1).map(({ askedAt }, i) => askedAt - log[i].answeredAt)),
    close: async () => void (await Promise.all(servers.map((server) => server.close()))),
  };
}

/** Each page has the only link to its children, so that a lost link loses pages. */
function treePage(number: number, count: number): string {
  const children = [1, 2, 3].map((i) => 3 * number + i).filter((child) => child < count);
  const links = children.map((child) => `<a href="/page/${child}">child</a>`);
  return `<h1>Leaf${number}</h1><p>A walrus lives here.${links.join(' ')}`;
}
