import { CategorizeError } from './errors.js';
import { METHODS } from './methods/index.js';
import {
  countLabels,
  type LabelledExample,
  type Learner,
  type Lesson,
  type Method,
} from './methods/method.js';
import { createPause, type Pause } from './pause.js';
import { resolveSettings, type Settings } from './settings.js';
import { loadTokenizer, type Tokenize } from './terms.js';

export interface Example {
  readonly text: string;
  /** Without one, the text is learned from as unlabelled. */
  readonly label?: string | null;
  /** Names a labelled example in reasons and mistakes. Default: its position among the examples, from 0. */
  readonly id?: string;
  /** An ISO 639-1 code, for its stop words. */
  readonly language?: string | null;
}

export type Examples = Iterable<Example> | AsyncIterable<Example>;

export interface LearnOptions extends Partial<Settings> {
  readonly signal?: AbortSignal;
  /** Hears the id of each labelled example that is left out because it has no words. */
  readonly onEmptyTeacher?: (id: string) => void;
}

/** The examples, read, with all that is needed to learn from them. */
export interface Course {
  readonly settings: Settings;
  readonly method: Method;
  readonly tokenize: Tokenize;
  readonly pause: Pause;
  readonly learner: Learner;
  /** The names of the labels, by number. */
  readonly labels: readonly string[];
  readonly lesson: Lesson;
}

/** Reads the examples once, and keeps none of their text. */
export async function readExamples(examples: Examples, options: LearnOptions): Promise<Course> {
  const settings = resolveSettings(options);
  const method = METHODS[settings.method];
  const tokenize = await loadTokenizer(settings);
  const pause = createPause(options.signal);
  const learner = method.createLearner(settings);
  const numbers = new Map<string, number>();
  const labelled: LabelledExample[] = [];
  let held = 0;
  let position = -1;

  for await (const { text, label: name = null, id: given, language } of examples) {
    position++;
    await pause();
    if (name === null && !method.usesUnlabelled) continue;
    const terms = tokenize(text, language);
    const id = given ?? String(position);
    const label = name === null ? null : numberOf(name, numbers);
    if (terms.numbers.length === 0) {
      if (label !== null) options.onEmptyTeacher?.(id);
      continue;
    }
    learner.add(terms, label !== null);
    if (label !== null) labelled.push({ id, text: held, label });
    held++;
  }

  const labels = [...numbers.keys()];
  const lesson = { labelCount: labels.length, examples: labelled };
  assertLearnable(labels, lesson);
  return { settings, method, tokenize, pause, learner, labels, lesson };
}

function numberOf(label: string, numbers: Map<string, number>): number {
  if (typeof label !== 'string' || label === '') {
    const message = `A label must be a name, or null for none, not ${JSON.stringify(label)}.`;
    throw new CategorizeError('invalid-option', message);
  }
  const number = numbers.get(label) ?? numbers.size;
  numbers.set(label, number);
  return number;
}

function assertLearnable(labels: readonly string[], lesson: Lesson): void {
  if (labels.length < 2) {
    const found = labels.length
      ? `There is only one category, "${labels[0]}"`
      : 'No text has a label';
    const message = `${found}. Give examples of at least two categories.`;
    throw new CategorizeError('too-few-categories', message);
  }
  const empty = countLabels(lesson.examples, labels.length).indexOf(0);
  if (empty < 0) return;
  const message = `No example of "${labels[empty]}" has any words. Give it others.`;
  throw new CategorizeError('too-few-teachers', message);
}
