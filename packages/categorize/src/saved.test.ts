import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createWriter, METHODS } from '../test/topics.js';
import { learnCategories, loadCategorizer } from './index.js';

describe.each(METHODS)('a saved %s model', (method) => {
  const path = new URL(`../test/formats/${method}-v1.json`, import.meta.url);
  const released = JSON.parse(readFileSync(path, 'utf8'));

  test('answers exactly as the original', async () => {
    const { examples } = createWriter();
    const original = await learnCategories(examples(4), { method, hashes: 64 });
    const loaded = await loadCategorizer(JSON.parse(JSON.stringify(original)));
    for (const { text } of examples(5)) {
      expect(loaded.categorize(text, { reasons: 3 })).toEqual(
        original.categorize(text, { reasons: 3 }),
      );
    }
  });

  test('of the first release still opens', async () => {
    const categorizer = await loadCategorizer(released);
    expect(categorizer.categorize('green leaves steeped').category).toBe('tea');
    expect(categorizer.categorize('roasted beans ground').category).toBe('coffee');
  });

  test.each([
    ['newer-format', { version: 2 }],
    ['newer-format', { tokenizer: 'weblode-terms-2' }],
    ['malformed', { format: 'other' }],
    ['malformed', { model: null }],
    ['malformed', { calibration: {} }],
    ['malformed', { categories: [{ name: 'a' }, { name: 'b' }, { name: 'c' }] }],
    ['malformed', { settings: { method: method === 'linear' ? 'sketch' : method, hashes: 7 } }],
  ])('is refused as %s with %j', async (code, change) => {
    await expect(loadCategorizer({ ...released, ...change })).rejects.toMatchObject({ code });
  });
});
