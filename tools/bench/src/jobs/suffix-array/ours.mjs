import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { buildSuffixArray } from '@weblode/suffix-array';

const text = readFileSync(process.argv[2]);
const before = process.cpuUsage();
const { starts } = buildSuffixArray(text);
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify({ seconds: (user + system) / 1e6, checksum: crc32(starts) }));
