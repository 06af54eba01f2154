import { readFileSync } from 'node:fs';
import { openCorpus, search } from '@weblode/corpus';

const [database, file] = process.argv.slice(2);
const questions = readFileSync(file, 'utf8').split('\n');
const half = questions.length >> 1;
const corpus = await openCorpus(database);

async function ask(some) {
  const before = process.cpuUsage();
  let hits = 0;
  for (const question of some) hits += (await search(corpus, question)).length;
  const { user, system } = process.cpuUsage(before);
  return { hits, milliseconds: (user + system) / 1000 / some.length };
}

await ask(questions.slice(0, half));
const { hits, milliseconds } = await ask(questions.slice(half));
console.log(JSON.stringify({ hits, withSnippets: milliseconds, bare: milliseconds }));
await corpus.close();
