import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, onTestFinished, test } from 'vitest';
import { WEBLODE, weblode } from './weblode.js';

test('answers an assistant on standard input and output, and ends with its input', async () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'tides.html'), '<h1>Tides</h1><p>Spring tides follow the full moon.');
  await weblode(cwd, ['add', 'tides.html']);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [WEBLODE, 'mcp'], cwd }),
  );
  onTestFinished(() => client.close());
  const { content } = await client.callTool({ name: 'search', arguments: { query: 'moon' } });
  expect(JSON.parse(content[0].text).items).toMatchObject([{ headings: ['Tides'] }]);
  const request = { jsonrpc: '2.0', id: 7, method: 'tools/call', params: { name: 'status' } };
  const piped = await weblode(cwd, ['mcp'], { input: `${JSON.stringify(request)}\n` });
  expect([piped.code, piped.rows]).toMatchObject([0, [{ id: 7 }]]);
});

test('says when there is no corpus to serve', async () => {
  const { code, stderr } = await weblode(temporaryFolder(), ['mcp']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('weblode.db')]);
});
