import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { JOBS } from '@weblode/corpus/jobs';
import { serveSite } from '@weblode/test-support/site';
import { expect, onTestFinished, test } from 'vitest';
import { newServer } from './client.js';

const TIDES = `<title>Tides</title><h1>Tides</h1><h2 id="springs">Spring tides</h2>
<p>The highest tides follow the full moon by two days.</p>`;

async function connect(url, headers = {}) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }),
  );
  onTestFinished(() => client.close());
  async function call(name, input, options) {
    const { content, isError } = await client.callTool(
      { name, arguments: input },
      undefined,
      options,
    );
    return isError ? { error: content[0].text } : content[0].text;
  }
  return { call, tools: (await client.listTools()).tools };
}

test('an assistant crawls, finds a passage to cite, and reads its document in pages', async () => {
  const log = Array.from({ length: 900 }, (_, day) => `<p>On day ${day} the wind blew west.</p>`);
  const site = await serveSite({ '/': `${TIDES}<a href="/log">Log</a>`, '/log': log.join('') });
  const server = await newServer({ allowPrivate: true });
  const { call } = await connect(`${server.url}/mcp?write=true`);
  const reports = [];
  await call('crawl', { seeds: [site.origin] }, { onprogress: (it) => reports.push(it) });
  expect(reports[0]).toMatchObject({ progress: 1 });

  const { items } = JSON.parse(await call('search', { query: 'When are the highest tides?' }));
  expect(items[0]).toMatchObject({
    id: `${site.origin}/`,
    text: expect.stringContaining('full moon'),
  });

  const id = `${site.origin}/log`;
  const pages = [await call('document', { id }), await call('document', { id, page: 2 })];
  expect(pages.join('').match(/On day \d+/g)).toHaveLength(900);
  expect(pages[0]).toMatch(/west\.\s+\[Page 1 of 2\]$/);
  expect(await call('document', { id, page: 3 })).toEqual({
    error: 'The last page of this document is 2.',
  });
  expect(JSON.parse(await call('documents', { limit: 1 }))).toMatchObject({ total: 2, limit: 1 });
});

test('offers only jobs that read, and no option that names a local file', async () => {
  const server = await newServer();
  const reading = await connect(`${server.url}/mcp`);
  expect(reading.tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
  await expect(reading.call('crawl', { seeds: [server.url] })).rejects.toThrow('no tool crawl');

  const { tools, call } = await connect(`${server.url}/mcp?write=true`);
  expect(tools.map(({ name }) => name)).toEqual([...reading.tools.map((it) => it.name), 'crawl']);
  for (const { name, inputSchema } of tools) {
    const { options } = JOBS.find((job) => job.name === name);
    expect(Object.keys(inputSchema.properties).filter((it) => options[it]?.local)).toEqual([]);
  }
  expect(await call('crawl', { from: 'urls.txt' })).toEqual({ error: 'There is no option from.' });
});

test('crawls no private address unless the server allows it', async () => {
  const site = await serveSite({ '/': TIDES });
  const { call } = await connect(`${(await newServer()).url}/mcp?write=true`);
  const { seeds } = JSON.parse(await call('crawl', { seeds: [site.origin] }));
  expect(seeds).toMatchObject([{ reason: 'private-address' }]);
  expect(site.pages()).toEqual([]);
});

test('asks for the token', async () => {
  const server = await newServer({ token: 'sesame' });
  await expect(connect(`${server.url}/mcp`)).rejects.toThrow('unauthorized');
  const { call } = await connect(`${server.url}/mcp`, { authorization: 'Bearer sesame' });
  expect(JSON.parse(await call('status', {}))).toMatchObject({ documents: 0 });
});
