import { expect, test } from 'vitest';
import { readInput } from './input.js';
import { bound, flag, integer, list, pairs, required, text } from './options.js';

const job = {
  options: {
    query: required({ ...text('QUERY', ''), alias: 'q' }),
    limit: integer('N', '', { min: 1, max: 9 }),
    gap: bound('k', '', 0),
    raw: { ...flag(''), conflicts: ['hide'] },
    hide: { ...list('a,b', ''), needs: 'gap' },
    headers: pairs("'NAME: VALUE'", '', ':'),
  },
};

test('typed text and JSON give the same input', () => {
  const json = {
    query: 'a',
    limit: 3,
    gap: 2e9,
    raw: false,
    hide: ['b', 'c'],
    headers: { d: 'e:f' },
  };
  const typed = { q: 'a', limit: '3', gap: '2e9', raw: 'off', hide: 'b, c,', headers: ['d: e:f'] };
  expect([readInput(job, json), readInput(job, typed)]).toEqual([json, json]);
  expect(readInput(job, { q: '', gap: 'inf' })).toEqual({ query: '', gap: Infinity });
});

test.each([
  [{ q: undefined }, 'Give --query.'],
  [{ query: 'b' }, 'Give query or q, not both.'],
  [{ constructor: 1 }, 'There is no option constructor.'],
  ...['', ' ', '1.5', 0, 10, null, true, [1]].map((limit) => [
    { limit },
    '--limit: Expected a whole number, from 1 to 9.',
  ]),
  [{ raw: 'maybe' }, '--raw: Expected true or false, or on or off.'],
  [{ hide: [1] }, '--hide: Expected a list of texts.'],
  [{ headers: 'secret' }, "--headers: Expected a name and a value, as in 'NAME: VALUE'."],
  [{ hide: 'a' }, '--hide needs --gap.'],
  [{ raw: true, hide: 'a', gap: 0 }, 'Give --raw or --hide, not both.'],
])('refuses %j', (given, message) => {
  expect(() => readInput(job, { q: 'a', ...given }, (name) => `--${name}`)).toThrow(
    expect.objectContaining({ code: 'invalid-option', message }),
  );
});
