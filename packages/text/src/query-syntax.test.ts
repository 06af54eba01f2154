import { expect, test } from 'vitest';
import { splitQuery } from './query-syntax.js';

test.each([
  ['tide "salt marsh" -mud', [['tide'], ['salt marsh']], ['mud']],
  ['tide OR wave* --help ?', [['tide', 'wave*'], ['--help']], []],
  ['tide -mud OR wave', [['tide'], ['OR'], ['wave']], ['mud']],
  ['OR tide OR', [['OR'], ['tide'], ['OR']], []],
])('%s is cut into clauses and exclusions', (query, clauses, excluded) => {
  const found = splitQuery(query);
  expect(found.clauses.map((clause) => clause.map(({ text }) => text))).toEqual(clauses);
  expect(found.excluded.map(({ text }) => text)).toEqual(excluded);
});
