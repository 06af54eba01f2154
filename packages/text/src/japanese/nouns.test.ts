import { expect, test } from 'vitest';
import { loadNounExtractor } from './nouns.js';

const nouns = await loadNounExtractor();

test('keeps general nouns, proper nouns and adjectival stems', () => {
  expect(nouns('彼は東京の静かな喫茶店で3時間も勉強した。')).toEqual(['東京', '静か', '喫茶店']);
});

test('keeps unknown words, normalised, and goes on after emoji', () => {
  expect(nouns('😀ｉＰｈｏｎｅとｽﾏﾎｹﾞｰ、123!\n猫')).toEqual(['iphone', 'スマホゲー', '猫']);
});

test('reads texts that are empty, broken or one long line', () => {
  expect(nouns('')).toEqual([]);
  expect(nouns('\ud800猫\0と犬')).toEqual(['猫', '犬']);
  expect(nouns('猫と'.repeat(5000))).toHaveLength(5000);
});
