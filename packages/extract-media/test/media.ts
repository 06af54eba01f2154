import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readDocument } from '@weblode/extract-core';
import { temporaryFolder } from '@weblode/test-support/folders';
import { mediaParsers } from '../src/index.js';

export const read = (content, options = {}) =>
  readDocument({ content }, { parsers: mediaParsers, language: false, ...options });
export const linesOf = ({ text }) => text.trim().split(/\n+/);

/** Has ffmpeg write a file of this name from one of its generated sources. */
export function render(source, name, flags = []) {
  const path = join(temporaryFolder(), name);
  execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', source, ...flags, path]);
  return readFileSync(path);
}

export const bigEndian = (value, size) =>
  Buffer.from(value.toString(16).padStart(size * 2, '0'), 'hex');
