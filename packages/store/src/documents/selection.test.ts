import { expect, test } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { idsOf, page } from '../../test/pages.js';

onEachEngine('selecting', ({ newStore }) => {
  test('by state, length, languages, time and what to leave out', async () => {
    const { documents } = await newStore();
    await documents.put([
      page('a', "it's a | tide", { label: 'x' }),
      page('b', '東京都の天気。', { language: 'ja' }),
      page('c', 'tide', { language: null }),
      page('gone', 'tide', { condition: 'gone' }),
    ]);
    for (const [where, not, ids] of [
      [[], [], 'a b c'],
      [['state:gone'], [], 'gone'],
      [['state:any', 'word:tide'], [], 'a c gone'],
      [[], ['state:live'], 'gone'],
      [['words:3..3'], [], 'a b'],
      [['words:..2'], [], 'c'],
      [['words:4..'], [], ''],
      [['lang:EN, ja'], [], 'a b'],
      [[], ['label:x'], 'b c'],
      [[], ['lang:ja', 'label:x'], 'c'],
      [['since:1h', 'since:2020-02-29', 'since:2020-01-01 09:30+09:00'], [], 'a b c'],
      [['since:2999-01-01T00:00:00.000Z'], [], ''],
    ]) {
      expect((await idsOf(documents.read({ where, not }))).join(' ')).toBe(ids);
    }
    for (const bad of [
      'state:dead',
      'words:9..1',
      'words:..',
      'since:5',
      'since:2026-02-30',
      'lang:,',
    ]) {
      await expect(documents.count({ where: [bad] })).rejects.toMatchObject({
        code: 'invalid-selector',
      });
    }
  });

  test('a label takes the place of a category, however it is given', async () => {
    const { documents } = await newStore();
    const ids = ['a', 'b', 'c', 'd'];
    await documents.put(ids.map((id) => page(id, 'oak')));
    await documents.annotate(ids.map((id) => ({ id, category: 'bird', confidence: 0.6 })));
    await documents.label('tree', { where: ['url:a'] });
    await documents.annotate([{ id: 'b', label: 'tree' }]);
    await documents.put([page('c', 'oak', { label: 'tree' })]);
    expect(await idsOf(documents.read({ where: ['category:bird'] }))).toEqual(['d']);
    expect(await documents.get('a')).toMatchObject({ category: null, confidence: null });
  });

  test('a new script or token is kept, but is no change; a new attribute is one', async () => {
    const { documents } = await newStore();
    const html = (token, price) =>
      `<script nonce=${token}>t="${token}"</script><input type=hidden value=${token}><p data-price=${price}>Pot`;
    await documents.put([page('a', html('one', 5))]);
    expect(await documents.put([page('a', html('two', 5))])).toEqual(['unchanged']);
    expect(JSON.stringify(await documents.get('a', ['tree']))).toContain('two');
    expect(await documents.put([page('a', html('two', 6))])).toEqual(['replaced']);
  });

  test('takes hundreds of words or exclusions, and refuses thousands', async () => {
    const { documents } = await newStore();
    const many = (count, sign) => Array.from({ length: count }, (_, i) => `${sign}w${i}`).join(' ');
    await documents.put([page('a', `tide ${many(600, '')}`), page('b', 'tide')]);
    expect(await idsOf(documents.search(`tide ${many(600, '-')}`))).toEqual(['b']);
    expect(await idsOf(documents.search(many(600, '')))).toEqual(['a']);
    await expect(documents.search(`tide ${many(5000, '-')}`)).rejects.toMatchObject({
      code: 'invalid-query',
    });
  });

  test('a snippet shows its match after a long first word', async () => {
    const { documents } = await newStore();
    await documents.put([page('a', `${'x'.repeat(55)} tide ${'and more '.repeat(40)}`)]);
    expect((await documents.search('tide'))[0].snippet).toContain('tide');
  });
});
