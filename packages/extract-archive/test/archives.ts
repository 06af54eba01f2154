import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readDocument } from '@weblode/extract-core';
import { temporaryFolder } from '@weblode/test-support/folders';
import { archiveParsers } from '../src/index.js';

export const read = (content, { name, ...options } = {}) =>
  readDocument({ content, name }, { parsers: archiveParsers, language: false, ...options });

export const textsOf = ({ embedded }) =>
  Object.fromEntries(embedded.map(({ metadata, text }) => [metadata.resourceName, text.trim()]));

export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

/** Runs a command that writes `out.*` in a folder of files, and gives that archive. */
export function pack(files, command) {
  const cwd = temporaryFolder(files);
  const [program, ...args] = command.split(' ');
  execFileSync(program, args, { cwd, env: { ...process.env, LC_ALL: 'C.UTF-8' } });
  return readFileSync(
    join(
      cwd,
      args.find((arg) => arg.startsWith('out.')),
    ),
  );
}

export function compress(command, input) {
  const [program, ...args] = command.split(' ');
  return execFileSync(program, [...args, '-c'], { input, maxBuffer: 2 ** 28 });
}

/** Seeded bytes, drawn from `alphabet` if one is given. */
export function noise(length, alphabet?) {
  let state = length;
  return Buffer.alloc(length).map(() => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return alphabet ? alphabet[(state >>> 16) % alphabet.length] : state >>> 24;
  });
}

export const prose = (length) => noise(length, Buffer.from('aaeeiotnsr  \n'));

/** Literals, long runs, far matches, stored stretches and x86 calls. */
export const MIXED = Buffer.concat([
  prose(150_000),
  Buffer.alloc(70_000, 'z'),
  noise(140_000),
  prose(150_000),
  noise(60_000, [0xe8, 0xe9, 0, 0, 0xff, 0xfe, 1, 0x40]),
]);
