// The whole job as a user of the library runs it: parse, index, search, and find the examples.
import { readFileSync } from 'node:fs';
import { balanceLengths, indexPages, labelByKeyword, minePaths } from '@weblode/association-paths';

function* pages() {
  for (const path of JSON.parse(readFileSync(process.argv[2], 'utf8'))) {
    yield readFileSync(path, 'utf8');
  }
}

const index = await indexPages(pages());
const labels = balanceLengths(index, labelByKeyword(index, 'trigger'));
const { rows, exact } = await minePaths(index, labels, { top: 600, phrases: 3, gap: 10 });
console.log(JSON.stringify({ rows: rows.length, exact }));
