import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressOf, parseAddress, queryOf, webAddress, wholeNumber } from './address.js';

test('any text comes back from an address as it went in', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', minLength: 1 }), (id) => {
      const { hash } = new URL(addressOf('document', { id }), 'http://localhost/');
      const { view, parameters } = parseAddress(hash);
      expect([view, parameters.get('id')]).toEqual(['document', id]);
    }),
  );
});

test('a change replaces or removes a parameter, and keeps the others', () => {
  const base = new URLSearchParams('q=tide&page=3&where=a');
  expect(queryOf({ page: undefined, where: ['b', '', 'c'] }, base)).toBe('?q=tide&where=b&where=c');
});

test('only whole numbers are read as numbers', () => {
  expect(wholeNumber('12')).toBe(12);
  for (const text of [null, '', '-1', '1.5', '1e3', 'x']) expect(wholeNumber(text)).toBeUndefined();
});

test('only http and https addresses are links', () => {
  expect(webAddress('HTTPS://a.test/b c')).toBe('https://a.test/b%20c');
  const others = ['javascript:alert(1)', 'data:text/html,x', 'file:///a', '//a.test', 'http://'];
  for (const text of others) expect(webAddress(text)).toBeNull();
});
