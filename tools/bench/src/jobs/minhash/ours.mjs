import { readFileSync } from 'node:fs';
import { LshIndex, sketchOf } from '@weblode/minhash';

const THRESHOLD = 0.8;
const LEAST_PASSES = 3;
const LEAST_SECONDS = 1;

function fastest(work) {
  const times = [];
  let result;
  while (times.length < LEAST_PASSES || times.reduce((a, b) => a + b) < LEAST_SECONDS) {
    const before = process.cpuUsage();
    result = work();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1e6);
  }
  return [Math.min(...times), result];
}

function build(sketches) {
  const index = new LshIndex({ threshold: THRESHOLD });
  for (const [key, sketch] of sketches.entries()) index.add(key, sketch);
  return index;
}

const texts = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const sets = texts.map((text) => [...new Set(text.match(/\w+/g))]);
const [sketching, sketches] = fastest(() => sets.map((words) => sketchOf(words)));
const [building, index] = fastest(() => build(sketches));
const [querying, results] = fastest(() => sketches.map((sketch) => index.query(sketch)));
const counts = {
  documents: sets.length,
  tokens: sets.flat().length,
  matches: results.flat().length,
};
console.log(JSON.stringify({ ...counts, sketching, building, querying }));
