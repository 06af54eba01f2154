import { loadLanguageDetector } from '@weblode/text/language';
import { readJsonLines } from '../data.js';
import type { Score } from '../score.js';

export async function score(): Promise<Score[]> {
  const detect = await loadLanguageDetector();
  const sentences = readJsonLines<{ lang: string; text: string }>('languages/sentences.jsonl.gz');
  const answers = sentences.map(({ text }) => detect(text));
  const right = sentences.filter(({ lang }, index) => answers[index] === lang).length;
  const answered = answers.filter((answer) => answer !== null).length;
  const { length } = sentences;
  return [
    { name: `language of ${length} sentences, share right`, value: right / length, atLeast: 0.88 },
    { name: 'share with no answer', value: 1 - answered / length },
    { name: 'share right of those answered', value: right / answered },
  ];
}
