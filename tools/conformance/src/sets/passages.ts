import { readFileSync } from 'node:fs';
import { addFiles, openCorpus, searchPassages } from '@weblode/corpus';
import type { Score } from '../score.js';

/** Debian's python3.11-doc and postgresql-doc-15. */
const MANUALS = ['/usr/share/doc/python3.11/html', '/usr/share/doc/postgresql-doc-15/html'];

/** The questions are model-written. A right passage is on a page, and has a text, that match their patterns. */
export async function score(): Promise<Score[]> {
  await using corpus = await openCorpus(':memory:', { create: true });
  await addFiles(corpus, MANUALS);
  const table = readFileSync(new URL('passages/questions.tsv', import.meta.url), 'utf8');
  const questions = table.trim().split('\n').slice(1);
  const missed: string[] = [];
  for (const [, question, page, words] of questions.map((row) => row.split('\t'))) {
    // The Python manual has each page's source as a text file too.
    const hits = await searchPassages(corpus, question, { limit: 3, where: ['mime:*html*'] });
    const isRight = hits.some(
      ({ id, text }) => RegExp(page).test(id) && RegExp(words, 'i').test(text),
    );
    if (!isRight) missed.push(question);
  }
  const name = `Of ${questions.length} questions, with a right passage in the first 3`;
  return [{ name, value: questions.length - missed.length, atLeast: 27, details: missed }];
}
