import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { buildZip } from '@weblode/test-support/zip';
import { expect, test } from 'vitest';
import { createEncoder } from '../src/tika/encoding.js';
import { parseTikaFlags } from '../src/tika/flags.js';
import { weblode } from './weblode.js';

const PROSE = 'The harbour was quiet that morning, and the boats had not yet gone out to sea.';
const PAGE = `<html><title>Tides</title><nav><a href=/>Home</a></nav><main><h1>Dawn</h1><p>${PROSE}`;
const FILES = {
  'in/page.html': PAGE,
  'in/deep/notes.zip': buildZip({ 'a.txt': 'First note', '../b.txt': 'Second note' }),
  'in/broken.pdf': '%PDF-1.4 and no more',
};

const tika = (args, folder = temporaryFolder(FILES)) =>
  weblode(folder, ['tika', ...args], { input: PAGE });

test.each([
  [[], /^<\?xml .*<h1>Dawn<\/h1>/s],
  [['-h', 'in/page.html'], /^<html /],
  [['--md'], /^# Dawn$/m],
  [['-t', '-'], /^Home\s+Dawn/],
  [['-T'], /^(?!.*Home).*harbour/s],
  [['-A'], /^Tides\s+Home/],
  [['-m', '--digest=sha256'], `X-TIKA:digest:SHA256: ${hash('sha256', PAGE)}\n`],
  [['-j', '-r'], /^ {2}"dc:title": "Tides",$/m],
  [['-y'], '>Tides</dc:title>'],
  [['-d', 'in/page.html', 'in/deep/notes.zip'], /^text\/html\napplication\/zip\n$/],
  [['-l'], /^en\n$/],
  [['-V'], /^Apache Tika 3/],
  [['-?'], '--jsonRecursive'],
  [['--list-supported-types'], /^application\/pdf$/m],
])('%j', async (args, output) => {
  const { code, stdout } = await tika(args);
  expect(stdout).toMatch(output);
  expect(code).toBe(0);
});

test('-J gives an entry for each document', async () => {
  const [entries] = (await tika(['-J', '-t', 'in/deep/notes.zip'])).rows;
  expect(entries.slice(1).map((entry) => entry['X-TIKA:content'])).toEqual([
    'First note\n',
    'Second note\n',
  ]);
});

test('-z writes inside its folder, and over no file', async () => {
  const folder = temporaryFolder({ ...FILES, 'out/a.txt': 'Mine' });
  await tika(['-z', '--extract-dir=out', 'in/deep/notes.zip'], folder);
  const read = (name) => [name, readFileSync(join(folder, 'out', name), 'utf8')];
  expect(Object.fromEntries(readdirSync(join(folder, 'out')).map(read))).toEqual({
    'a.txt': 'Mine',
    'a-2.txt': 'First note',
    'b.txt': 'Second note',
  });
});

test('a batch mirrors its folder, and goes on past a file that fails', async () => {
  const folder = temporaryFolder(FILES);
  const { code, stderr } = await tika(
    ['-t', '-i', 'in', '-o', 'out', '-numConsumers', '2'],
    folder,
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining('broken.pdf')]);
  expect(readFileSync(join(folder, 'out/page.html.txt'), 'utf8')).toContain(PROSE);
  expect(readFileSync(join(folder, 'out/deep/notes.zip.txt'), 'utf8')).toContain('First note');
});

test.each(['--gui', '-eEBCDIC', '--digest=crc', '-i'])('%s is wrong usage', async (flag) => {
  expect(await tika([flag])).toMatchObject({ code: 2, stdout: '' });
});

test('a value may be joined to its flag', () => {
  expect(parseTikaFlags(['-x', '-p-t', '--encoding=UTF-8', '--text', '--', '-m'])).toEqual({
    output: 'text',
    password: '-t',
    encoding: 'UTF-8',
    inputs: ['-m'],
  });
});

test.each([
  ['ISO-8859-1', 'e93f'],
  ['us-ascii', '3f3f'],
  ['UTF-16', 'feff00e9d83cdfb5'],
])('writes %s as Java does', (encoding, hex) => {
  expect(Buffer.concat(['é', '🎵'].map(createEncoder(encoding))).toString('hex')).toBe(hex);
});
