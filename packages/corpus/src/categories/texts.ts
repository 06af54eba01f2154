import type { Example } from '@weblode/categorize';
import type { Corpus, TaskOptions } from '../corpus.js';
import type { Labels } from './labels.js';

/** As many as the learner looks for themes in. More would only cost time. */
const MOST_UNLABELLED = 4000;
const BATCH = 100;

export interface Text extends Example {
  readonly id: string;
}

/** Reads documents in the order given, since the order of storing depends on who answered first. */
export async function* readTexts(
  { store }: Corpus,
  ids: readonly string[],
  phase: string,
  { signal, onProgress }: TaskOptions,
): AsyncGenerator<Text> {
  for (let start = 0; start < ids.length; start += BATCH) {
    const batch = ids.slice(start, start + BATCH);
    const texts = new Map<string, Text>();
    for await (const { id, title, text, language } of store.documents.briefs({ ids: batch }, [
      'text',
    ])) {
      const isTitleInText = title === null || text.startsWith(title);
      texts.set(id, { id, language, text: isTitleInText ? text : `${title}\n${text}` });
    }
    await new Promise(setImmediate);
    signal?.throwIfAborted();
    yield* batch.flatMap((id) => texts.get(id) ?? []);
    onProgress?.({ phase, done: start + batch.length, total: ids.length });
  }
}

/** The labelled examples, then an even sample of the unlabelled documents. */
export async function* readExamples(
  corpus: Corpus,
  labels: Labels,
  unlabelled: readonly string[],
  options: TaskOptions,
): AsyncGenerator<Example> {
  const stride = Math.max(1, unlabelled.length / MOST_UNLABELLED);
  const length = Math.min(unlabelled.length, MOST_UNLABELLED);
  const sample = Array.from({ length }, (_, i) => unlabelled[Math.floor(i * stride)]);
  const ids = [...labels.keys(), ...sample];
  for await (const text of readTexts(corpus, ids, 'Reading', options)) {
    yield { ...text, label: labels.get(text.id) };
  }
  options.onProgress?.({ phase: 'Learning', done: ids.length });
}
