import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJsonLines } from '../../../../conformance/src/data.js';

const WORDS_IN_A_RUN = 60;
const QUESTIONS = 3000;

/**
 * Writes documents of two runs of words from the newsgroup posts, and questions that the posts ask.
 * There are too few posts to use each once.
 */
export function writeCollection(
  folder: string,
  count: number,
): { documents: string; questions: string } {
  const text = ['train', 'test']
    .flatMap((split) =>
      readJsonLines<{ text: string }>('categories', `newsgroups.${split}.jsonl.gz`),
    )
    .map((post) => post.text)
    .join(' ');
  const words = text.split(/[\s>\p{Cc}]+/u).filter((word) => word.length < 30);
  let seed = 1;
  function run(): string {
    seed = (seed * 48_271) % 2_147_483_647;
    const start = seed % (words.length - WORDS_IN_A_RUN);
    return words.slice(start, start + WORDS_IN_A_RUN).join(' ');
  }
  const rows = Array.from({ length: count }, (_, id) =>
    `${id}\t${run()} ${run()}`.replaceAll('"', "'"),
  );
  const asked = words
    .join(' ')
    .match(/\b(?:What|How|Why|Where|When|Which|Who|Does|Is|Can)(?: [\w,']+){4,20}\?/g);
  const files = {
    documents: join(folder, 'documents.tsv'),
    questions: join(folder, 'questions.txt'),
  };
  writeFileSync(files.documents, ['id\ttext', ...rows].join('\n'));
  writeFileSync(files.questions, [...new Set(asked)].slice(0, QUESTIONS).join('\n'));
  return files;
}
