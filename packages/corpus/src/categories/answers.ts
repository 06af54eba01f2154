import type { Categorizer } from '@weblode/categorize';
import type { Corpus } from '../corpus.js';
import type { Targets } from './gather.js';
import type { CategorizeOptions } from './options.js';
import { type Answers, type CategoryRow, pooledBySite } from './rows.js';
import { readTexts } from './texts.js';

const STORED_AT_ONCE = 1000;

/** Categorises the targets, and stores the categories of those without a label. */
export async function answerAndStore(
  corpus: Corpus,
  categorizer: Categorizer,
  { unlabelled, labelled }: Targets,
  options: CategorizeOptions,
): Promise<Answers> {
  const { by, minConfidence = 0, reasons: mostReasons } = options;
  const pages = new Map<string, CategoryRow>();
  for (const [id, category] of labelled) pages.set(id, { id, category, confidence: 1 });
  for await (const { id, text, language } of readTexts(corpus, unlabelled, 'Sorting', options)) {
    const { reasons, ...answer } = categorizer.categorize(text, { language, reasons: mostReasons });
    pages.set(id, { id, ...answer, ...(mostReasons ? { reasons } : {}) });
  }
  const answers = by === 'site' ? pooledBySite(pages) : pages;
  for (const answer of answers.values()) {
    if (answer.confidence < minConfidence) answer.category = null;
  }
  await store(corpus, unlabelled, answers);
  return answers;
}

async function store(corpus: Corpus, ids: readonly string[], answers: Answers): Promise<void> {
  for (let start = 0; start < ids.length; start += STORED_AT_ONCE) {
    const annotations = ids.slice(start, start + STORED_AT_ONCE).map((id) => {
      const { category = null, confidence = null } = answers.get(id) ?? {};
      return { id, category, confidence };
    });
    await corpus.store.documents.annotate(annotations);
    await new Promise(setImmediate);
  }
}
