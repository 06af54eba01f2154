import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeStream } from './index.js';

const FRENCH = 'Le café près de la forêt ouvre à midi.\r\nLa crème brûlée y coûte peu.\r';

test.each(['utf8', 'latin1', 'utf16le'])('reads %s, wherever its accents start', (encoding) =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(0, 65_529, 131_065, 200_000),
      fc.constantFrom(999, 65_536, 1e6),
      fc.constantFrom(1, 2000),
      async (plain, size, times) => {
        const text =
          'id,plain words here\n'.repeat(plain / 10).slice(0, plain) + FRENCH.repeat(times);
        const bytes = Buffer.from(text, encoding);
        const chunks = [];
        for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
        let decoded = '';
        for await (const piece of decodeStream(chunks)) decoded += piece;
        expect(decoded === text.replace(/\r\n?/g, '\n')).toBe(true);
      },
    ),
    { numRuns: 20 },
  ),
);
