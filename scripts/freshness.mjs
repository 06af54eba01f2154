import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './pnpm.mjs';

const NO_INPUT = /^(?:node_modules|dist|generated|test|\..*|.*\.md|.*\.test\.tsx?)$/;

/**
 * Runs a step unless its inputs and outputs are as it last left them. Sizes and times are compared,
 * which takes milliseconds; turbo, which compares contents, then decides what to build.
 */
export function unlessFresh(name, { inputs, outputs }, step) {
  const stamp = join(ROOT, 'node_modules', `.weblode-${name}`);
  const state = () =>
    `${fingerprint(inputs)} ${outputs.map((path) => existsSync(join(ROOT, path)))}`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state()) return;
  step();
  writeFileSync(stamp, state());
}

/** A path inside each workspace package under these folders. */
export function inEachPackage(folders, path) {
  return folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder)).map((name) => join(folder, name, path)),
  );
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  const pending = paths.filter((path) => existsSync(join(ROOT, path)));
  for (const path of pending) {
    const stats = statSync(join(ROOT, path));
    if (stats.isFile()) {
      hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
      continue;
    }
    const names = readdirSync(join(ROOT, path)).filter((name) => !NO_INPUT.test(name));
    pending.push(...names.map((name) => join(path, name)));
  }
  return hash.digest('hex');
}
