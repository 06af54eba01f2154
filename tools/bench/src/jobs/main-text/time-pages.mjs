import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** Prints the main text of each gzipped page in a folder, and the CPU time that finding it took. */
export function timePages(folder, mainTextOf) {
  const names = readdirSync(folder);
  const pages = names.map((name) => gunzipSync(readFileSync(join(folder, name))).toString());
  const before = process.cpuUsage();
  const texts = pages.map((html) => mainTextOf(html));
  const { user, system } = process.cpuUsage(before);
  const textsById = Object.fromEntries(names.map((name, at) => [name.split('.')[0], texts[at]]));
  console.log(JSON.stringify({ msPerPage: (user + system) / 1000 / pages.length, textsById }));
}
