import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { JOBS } from '@weblode/corpus/jobs';
import { temporaryFolder } from '@weblode/test-support/folders';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../src/commands/index.js';
import { start, weblode } from './weblode.js';

const ONE_LINE = /^weblode: [^\n]+\n$/;

describe('help', () => {
  const commandLines = COMMANDS.filter(({ verbatim }) => !verbatim).flatMap(({ name, commands }) =>
    commands ? commands.map((inner) => inner.name.replace('-', ' ')) : name,
  );

  test.each(commandLines)('of %s shows an example', async (line) => {
    const { code, stdout } = await weblode('.', [...line.split(' '), '--help']);
    expect(code).toBe(0);
    expect(stdout.split('Examples:')[1]).toContain(`weblode ${line}`);
  });

  // These two list and read what `export` writes, and a terminal has no use for a screen's.
  const typed = JOBS.filter(({ name, group }) => !/^documents?$/.test(name) && group !== 'Screens');
  const OWNERS = { urls: 'status', cover: 'mine', scrapers: 'scrape', 'scrapers-forget': 'scrape' };

  test.each(typed)('offers every option of the job $name', ({ name, options }) => {
    const all = COMMANDS.flatMap((command) => command.commands ?? command);
    const command = all.find((it) => [name, OWNERS[name], name.split('-')[0]].includes(it.name));
    expect(Object.keys(command.options)).toEqual(expect.arrayContaining(Object.keys(options)));
  });

  test('lists every command', async () => {
    const { stdout } = await weblode('.', ['--help']);
    for (const { name } of COMMANDS) expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
  });
});

describe('bad input gets one line and leaves no database', () => {
  test.each([
    [2, ['search', 'mud', '--limt', '3'], '--limt'],
    [2, ['search', 'mud', '--limit', 'many'], 'whole number'],
    [2, ['search', 'mud', '--json', '--csv'], 'cannot be used with'],
    [2, ['serch'], 'search'],
    [2, ['survey', 'localhost:8080/docs'], 'Start a URL with https://'],
    [2, ['remove'], '--where'],
    [1, ['search', 'mud'], 'no database at weblode.db'],
    [1, ['add', 'gone.txt'], 'gone.txt: no such file'],
  ])('exit %i for %j', async (exitCode, args, cause) => {
    const folder = temporaryFolder();
    const { code, stdout, stderr } = await weblode(folder, args);
    expect({ code, stdout }).toEqual({ code: exitCode, stdout: '' });
    expect(stderr).toMatch(ONE_LINE);
    expect(stderr).toContain(cause);
    expect(existsSync(join(folder, 'weblode.db'))).toBe(false);
  });
});

test('a file that is not our database is left alone', async () => {
  const folder = temporaryFolder({ 'a.txt': 'curlew', 'notes.db': 'my only copy' });
  const { code, stderr } = await weblode(folder, ['add', 'a.txt', '--db', 'notes.db']);
  expect(code).toBe(1);
  expect(stderr).toMatch(ONE_LINE);
  expect(readFileSync(join(folder, 'notes.db'), 'utf8')).toBe('my only copy');
});

test('--db comes before WEBLODE_DB, which comes before weblode.db', async () => {
  const folder = temporaryFolder({ 'a.txt': 'curlew' });
  const env = { WEBLODE_DB: 'second.db' };
  const made = () =>
    ['first.db', 'second.db', 'weblode.db'].filter((it) => existsSync(join(folder, it)));
  await weblode(folder, ['add', 'a.txt', '--db', 'first.db'], { env });
  expect(made()).toEqual(['first.db']);
  await weblode(folder, ['add', 'a.txt'], { env });
  expect(made()).toEqual(['first.db', 'second.db']);
});

test('a closed pipe ends the command quietly', async () => {
  const files = Array.from({ length: 20 }, (_, i) => [`in/${i}.txt`, 'mud flat '.repeat(20_000)]);
  const folder = temporaryFolder(Object.fromEntries(files));
  await weblode(folder, ['add', 'in']);
  const child = start(folder, ['export', '--json']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [[code], stderr] = await Promise.all([once(child, 'close'), text(child.stderr)]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
});

test('a closed pipe for warnings does not stop the work', async () => {
  const folder = temporaryFolder({ 'a.csv': 'text\ncurlew' });
  const child = start(folder, ['import', 'a.csv']);
  child.stderr.destroy();
  expect(await once(child, 'close')).toEqual([0, null]);
  expect((await weblode(folder, ['export', '--json'])).rows).toHaveLength(1);
});

test('Ctrl-C stops a command that is waiting for input', async () => {
  const folder = temporaryFolder({ 'a.csv': 'text\ncurlew' });
  const child = start(folder, ['import', 'a.csv', '-']);
  // The first file has no ids, and the warning shows that the command is under way.
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  const [[code], stderr] = await Promise.all([once(child, 'close'), text(child.stderr)]);
  expect({ code, stderr }).toEqual({ code: 130, stderr: expect.stringMatching(/^Stopped/) });
});
