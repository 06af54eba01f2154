import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { temporaryFolder } from '@weblode/test-support/folders';
import { needsPostgres } from '@weblode/test-support/postgres';
import { usePostgres } from '@weblode/test-support/postgres-suite';
import { serveFolder } from '@weblode/test-support/server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMANDS } from '../src/commands/index.js';
import { start, weblode } from './weblode.js';

const SITE = fileURLToPath(new URL('../../../examples/site', import.meta.url));

const FILES = {
  'note.txt': 'The curlew feeds on the mud at low water.',
  'records.jsonl':
    '{"id":"kept","text":"Dunlin wheel over the mud"}\n{"id":"dropped","text":"mud"}\n',
  // Notes each library of the cluster's that any process loads. They are all CommonJS.
  'spy.cjs': `
    const { prototype } = require('node:module');
    const compile = prototype._compile;
    prototype._compile = function (code, file, ...rest) {
      const [, name] = /node_modules.(pg|bullmq|ioredis)[\\\\/]/.exec(file) ?? [];
      if (name) require('node:fs').appendFileSync(__dirname + '/loaded', name + ' ');
      return compile.call(this, code, file, ...rest);
    };`,
};

const filling = (origin) => [
  // One at a time, so that pages are stored in the same order.
  ['crawl', `${origin}/index.html`, '--concurrency', '1'],
  ['add', 'note.txt'],
  ['import', 'records.jsonl'],
  ['remove', '--where', 'url:dropped'],
  ['label', 'bird', '--where', 'url:*/birds/*n.html'],
  ['label', 'herb', '--where', 'url:*/plants/sea-*'],
  ['relabel', 'herb', '--to', 'plant'],
  ['sounds', 'analyze'],
];

const questions = (origin) => [
  ['categorize'],
  ['export'],
  ['status'],
  ['survey'],
  ['search', 'mud* -lighthouse', '--limit', '99'],
  ['dedupe', '--threshold', '0.5'],
  ['mine', '--positive', 'url:*/birds/*'],
  ['filter', 'h2 # habitat'],
  ['scrape', '--css', 'name=h1'],
  ['topics', '--count', '3'],
  ['sounds', 'list'],
  ['sounds', 'files'],
  ['sounds', 'report'],
  ['sounds', 'search', 'curlew'],
  ['sounds', 'similar', `${origin}/sounds/CurlewTrill.wav`],
];

/** Each command's rows. */
async function answers(folder, env, commandLines) {
  const all = {};
  for (const args of commandLines) {
    const { code, stderr, rows } = await weblode(folder, [...args, '--json'], { env });
    expect(code, `${args}: ${stderr}`).toBe(0);
    all[args.join(' ')] = rows.map(({ storedAt, ...row }) => row);
  }
  return all;
}

async function searchThroughServer(folder, env) {
  const server = start(folder, ['serve', '--port', '0', '--log-level', 'silent'], env);
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stderr, 'data');
  const [origin] = /http:\S+/.exec(line);
  const page = await (await fetch(new URL('/api/search?q=wheel', origin))).json();
  return page.items.map(({ id }) => id).sort();
}

async function searchAsAssistant(folder, env) {
  const params = { name: 'search', arguments: { query: 'wheel' } };
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`;
  const { rows } = await weblode(folder, ['mcp'], { env, input });
  return JSON.parse(rows[0].result.content[0].text).items.map(({ id }) => id);
}

async function newSite() {
  const site = await serveFolder(SITE);
  onTestFinished(site.close);
  return site;
}

test('every command that takes --db is tried here', () => {
  const tried = [...filling(''), ...questions(''), ['serve'], ['mcp'], ['worker']].map(
    ([name, sub]) => (name === 'sounds' ? `sounds-${sub}` : name),
  );
  const commands = COMMANDS.flatMap((command) => command.commands ?? command);
  const names = commands.filter(({ database }) => database !== false).map(({ name }) => name);
  expect(names.filter((name) => !tried.includes(name))).toEqual([]);
});

test('copy names its cause when it refuses', async () => {
  const folder = temporaryFolder(FILES);
  const copy = (...args) => weblode(folder, ['copy', ...args]);
  const failure = (code, text) => ({ code, stderr: expect.stringContaining(text) });
  expect(await copy('--to', 'new.db')).toMatchObject(failure(1, 'no database at weblode.db'));
  expect(existsSync(join(folder, 'new.db'))).toBe(false);
  await weblode(folder, ['add', 'note.txt']);
  expect(await copy('--to', '')).toMatchObject(failure(2, 'Name a file'));
  expect(await copy('--to', 'weblode.db')).toMatchObject(failure(1, 'already holds documents'));
  expect(await copy('--to', 'note.txt')).toMatchObject(failure(1, 'note.txt'));
  expect(readFileSync(join(folder, 'note.txt'), 'utf8')).toBe(FILES['note.txt']);
});

describe.skipIf(!needsPostgres())('SQLite and PostgreSQL', () => {
  const postgres = usePostgres();

  test('give the same answers, as does a copy, and SQLite loads neither pg nor BullMQ', async () => {
    const [{ origin }, folder] = [await newSite(), temporaryFolder(FILES)];
    const sqlite = { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'spy.cjs'))}` };
    const server = { WEBLODE_DB: await postgres.createDatabase() };
    const both = (ask) => Promise.all([sqlite, server].map((env) => ask(folder, env)));

    const filled = await both((...at) => answers(...at, filling(origin)));
    expect(filled[1]).toEqual(filled[0]);
    const [expected, onServer] = await both((...at) => answers(...at, questions(origin)));
    expect(Object.keys(expected).filter((line) => expected[line].length === 0)).toEqual([]);
    expect(onServer).toEqual(expected);
    for (const search of [searchThroughServer, searchAsAssistant]) {
      const served = await both(search);
      expect(served).toEqual([expect.arrayContaining(['kept']), served[0]]);
    }

    const copy = await postgres.createDatabase();
    const copied = await weblode(folder, ['copy', '--to', copy.replace('@', ':hunter2@')]);
    expect(copied.stderr).toMatch(
      /^Copied 34 documents and \d+ URLs from weblode.db to postgres:\/\/weblode@/,
    );
    expect(await answers(folder, { WEBLODE_DB: copy }, questions(origin))).toEqual(expected);

    await answers(folder, sqlite, [['copy', '--to', 'backup.db']]);
    expect(existsSync(join(folder, 'loaded'))).toBe(false);
    await answers(folder, { ...sqlite, ...server }, [['status']]);
    expect(readFileSync(join(folder, 'loaded'), 'utf8')).toMatch(/pg.*bullmq/);
  }, 600_000);
});
