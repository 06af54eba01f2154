import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

const DATA =
  process.env.WEBLODE_DATA ?? fileURLToPath(new URL('../../../../shared/data', import.meta.url));

export function dataPath(...segments: string[]): string {
  const path = join(DATA, ...segments);
  if (existsSync(path)) return path;
  throw new Error(
    `${path} is missing. Set WEBLODE_DATA to the data folder: see docs/test-data.md.`,
  );
}

/** The bytes of a data file, unpacked if its name ends in `.gz`. */
export function readData(...segments: string[]): Buffer {
  const path = dataPath(...segments);
  return path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path);
}

export function readJsonLines<Row>(...segments: string[]): Row[] {
  const lines = readData(...segments)
    .toString()
    .split('\n');
  return lines.filter((line) => line !== '').map((line) => JSON.parse(line) as Row);
}
