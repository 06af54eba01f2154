import { extract } from '@weblode/extractors';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readShortText } from './short-text.js';

test('gives what extract gives', async () => {
  const unit = fc.constantFrom('the tide is in ', 'é', '潮', '<p>', ...' \t\n\r\f\0\ufeff');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (text) => {
      const bytes = Buffer.from(text);
      const options = { mime: 'text/plain', type: 'text/plain; charset=utf-8' };
      const expected = await extract(bytes, options);
      // UTF-8 with many NULs may be taken for UTF-16, which a record never is.
      fc.pre(expected.charset === 'utf-8');
      expect(JSON.stringify(await readShortText(bytes))).toBe(JSON.stringify(expected));
    }),
    { seed: 1, numRuns: 200 },
  );
});
