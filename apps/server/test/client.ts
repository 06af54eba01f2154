import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { sharedFolder, temporaryFolder } from '@weblode/test-support/folders';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { startServer } from '../src/index.js';

export const PATIENCE = { timeout: 60_000, interval: 20 };
export const FAULTY = { plugins: [new URL('./faulty-plugin.mjs', import.meta.url).href] };

/** Sends exactly these headers, as `fetch` would not. A plain object as the body goes as JSON. */
export function clientOf(server) {
  async function send(method, path, body, headers = {}) {
    const isJson = body?.constructor === Object;
    const type = isJson ? { 'content-type': 'application/json' } : {};
    const sending = request(server.url, { method, path, headers: { ...type, ...headers } });
    sending.end(
      isJson ? JSON.stringify(body) : typeof body === 'string' ? Buffer.from(body) : body,
    );
    const [response] = await once(sending, 'response');
    const bytes = await buffer(response);
    return {
      route: `${method} ${path.split('?')[0]}`,
      status: response.statusCode,
      headers: response.headers,
      bytes,
      text: bytes.toString(),
      get json() {
        return JSON.parse(bytes.toString());
      },
    };
  }
  return {
    ...server,
    send,
    get: (path, headers) => send('GET', path, undefined, headers),
    put: (...given) => send('PUT', ...given),
    post: (...given) => send('POST', ...given),
  };
}

/** A server with no database yet, which ends with the running test. */
export async function newServer(options = {}) {
  const database = options.database ?? join(temporaryFolder(), 'test.db');
  const server = await startServer({ host: '127.0.0.1', port: 0, ...options, database });
  onTestFinished(server.close);
  return { ...clientOf(server), database };
}

/** The same for a whole suite. The object is filled in before its first test. */
export function sharedServer(optionsOf = () => ({})) {
  const folder = sharedFolder();
  const client = {};
  beforeAll(async () => {
    const defaults = { host: '127.0.0.1', port: 0, database: join(folder.path, 'test.db') };
    Object.assign(client, clientOf(await startServer({ ...defaults, ...(await optionsOf()) })));
  });
  afterAll(async () => {
    await client.close();
    folder.remove();
  });
  return client;
}

/** The body and headers of a form. Each part is its header lines, then its content. */
export function formOf(...parts) {
  const pieces = parts.flatMap(([headers, content]) => [
    `--b0undary\r\n${headers.join('\r\n')}\r\n\r\n`,
    content,
    '\r\n',
  ]);
  const body = Buffer.concat([...pieces, '--b0undary--\r\n'].map((piece) => Buffer.from(piece)));
  return [body, { 'content-type': 'multipart/form-data; boundary=b0undary' }];
}

export function eventsIn(text) {
  const frames = text.matchAll(/^event: (\w+)\ndata: (.*)$/gm);
  return Array.from(frames, ([, event, data]) => ({ event, data: JSON.parse(data) }));
}

export async function metricOf(server, series) {
  const lines = (await server.get('/metrics')).text.split('\n');
  return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length));
}
