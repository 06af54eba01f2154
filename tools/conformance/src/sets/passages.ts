import { readdirSync, readFileSync } from 'node:fs';
import { addFiles, type Corpus, openCorpus, searchPassages } from '@weblode/corpus';
import type { Score } from '../score.js';

/** Debian's python3.11-doc and postgresql-doc-15. */
const MANUALS = ['/usr/share/doc/python3.11/html', '/usr/share/doc/postgresql-doc-15/html'];

/** The questions are model-written. A right passage is on a page, and has a text, that match their patterns. */
export async function score(): Promise<Score[]> {
  await using corpus = await openCorpus(':memory:', { create: true });
  // The Python manual has each page's source as a text file too.
  const pages = MANUALS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.html'))
      .map((file) => `${folder}/${file}`),
  );
  await addFiles(corpus, pages);
  return [
    { ...(await ask(corpus, 'questions.tsv')), atLeast: 27 },
    await ask(corpus, 'more-questions.tsv'),
    await ask(corpus, 'unseen-questions.tsv'),
  ];
}

async function ask(corpus: Corpus, file: string): Promise<Score> {
  const table = readFileSync(new URL(`passages/${file}`, import.meta.url), 'utf8');
  const questions = table.trim().split('\n').slice(1);
  const missed: string[] = [];
  for (const [, question, page, words] of questions.map((row) => row.split('\t'))) {
    const hits = await searchPassages(corpus, question, { limit: 3 });
    const isRight = hits.some(
      ({ id, text }) => RegExp(page).test(id) && RegExp(words, 'i').test(text),
    );
    if (!isRight) missed.push(question);
  }
  const name = `Of ${questions.length} in ${file}, with a right passage in the first 3`;
  return { name, value: questions.length - missed.length, details: missed };
}
