import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { eventsIn } from '../../test/client.js';
import { EventStream } from './streaming.js';

test('a client that is behind misses reports, but never the latest', async () => {
  const app = Fastify({ forceCloseConnections: true });
  onTestFinished(() => app.close());
  app.get('/', (_, reply) => {
    const stream = new EventStream(reply);
    const padding = 'x'.repeat(10_000);
    for (let done = 1; done <= 100; done++) stream.progress({ padding, done });
  });
  const response = await fetch(await app.listen({ host: '127.0.0.1', port: 0 }));

  let received = '';
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    received += text;
    if (received.endsWith('"done":100}\n\n')) break;
  }
  const reports = eventsIn(received).map(({ data }) => data.done);
  expect([reports[0], reports.at(-1)]).toEqual([1, 100]);
  expect(reports.length).toBeLessThan(50);
});
