import { posix } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EntryNames } from './entry-names.js';

test('any names can all be written inside one folder', () => {
  const units = ['a', 'A', '/', '\\', '.', '..', ':', '-2', '_', '\0', ' ', '海'.repeat(90)];
  const names = fc.array(fc.string({ unit: fc.constantFrom(...units), maxLength: 6 }));
  fc.assert(
    fc.property(names, (given) => {
      const entryNames = new EntryNames();
      const paths = given.map((name) => entryNames.claim(name).toLowerCase());
      expect(new Set(paths).size).toBe(given.length);
      for (const path of paths) {
        expect(posix.resolve('/in', path)).toBe(`/in/${path}`);
        expect(path).not.toMatch(/[\\:\0]/);
        expect(paths.filter((other) => other.startsWith(`${path}/`))).toEqual([]);
        for (const segment of path.split('/')) expect(Buffer.byteLength(segment)).toBeLessThan(256);
      }
    }),
  );
});
