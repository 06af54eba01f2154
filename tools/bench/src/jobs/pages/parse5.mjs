// Parses each HTML file in a folder, and does nothing with the result.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const [folder, peerFolder] = process.argv.slice(2);
const { parse } = createRequire(`${peerFolder}/`)('parse5');
const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.html'));
for (const name of names) parse(readFileSync(join(folder, name), 'utf8'));
console.log(names.length);
