import { readFileSync } from 'node:fs';
import { findTopics } from '@weblode/topics';

const [path, count] = process.argv.slice(2);
const lines = readFileSync(path, 'utf8').trimEnd().split('\n');
const texts = lines.map((line) => JSON.parse(line).text);
const { placements } = await findTopics(texts, { count: Number(count) });
console.log(JSON.stringify(placements.map((placement) => placement?.topic)));
