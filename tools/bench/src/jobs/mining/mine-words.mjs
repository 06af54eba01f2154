// Times the index and the search, from words that are already cut.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { ENGLISH_STOP_WORDS } from '@weblode/text';
import { IndexBuilder, PatternSearch } from '@weblode/word-patterns';

const [input, overrides] = process.argv.slice(2);
const { raw, ...options } = JSON.parse(overrides);

const spent = { index: 0, search: 0 };
function timed(part, work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  spent[part] += (user + system) / 1e6;
  return result;
}

const builder = new IndexBuilder();
const labels = { positive: [], weights: [] };
let wordCount = 0;
for await (const line of createInterface(createReadStream(input))) {
  const { positive, weight, segments } = JSON.parse(line);
  const page = segments.map(([tags, words]) => ({
    context: tags ? tags.split(' ') : [],
    words: words.split(' '),
  }));
  timed('index', () => builder.add(page));
  labels.positive.push(positive);
  labels.weights.push(weight);
  for (const { words } of page) wordCount += words.length;
}
const index = timed('index', () => builder.finish());
const { patterns, exact } = timed('search', () =>
  new PatternSearch(index, labels, {
    ...{ top: 600, phrases: 3, gap: 10, productive: !raw, ...options },
    isHidden: (word) => word.startsWith('trigger'),
    isStopWord: (word) => !raw && (ENGLISH_STOP_WORDS.has(word) || /^\d+$/.test(word)),
  }).run(),
);
const seconds = spent.index + spent.search;
console.log(JSON.stringify({ seconds, ...spent, words: wordCount, rows: patterns.length, exact }));
