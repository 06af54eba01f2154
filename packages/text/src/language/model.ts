import { cld3 } from '#on-demand/language';
import { hasNeighbours, likelierNeighbour } from './neighbours.js';

/** Names the language of some words of one script, or gives ''. */
export type Model = (words: readonly string[]) => { language: string; isSure: boolean };

/** The model reads this much; its time grows with it, and its accuracy hardly does. */
const MOST_BYTES = 700;
/** CLD3's own bounds for a reliable answer. Close languages split the probability between them. */
const LEAST_PROBABILITY = 0.7;
const LEAST_AMONG_NEIGHBOURS = 0.5;

const ISO_CODES: Readonly<Record<string, string>> = { fil: 'tl', iw: 'he', no: 'nb' };

let loading: Promise<Model> | undefined;

/** Loads CLD3, Google's small neural network over character n-grams, once for the process. */
export function loadModel(): Promise<Model> {
  loading ??= createModel();
  return loading;
}

async function createModel(): Promise<Model> {
  const identifier = (await cld3().loadModule()).create(0, MOST_BYTES);
  return (words: readonly string[]): ReturnType<Model> => {
    const { language, probability } = identifier.findLanguage(words.join(' '));
    const code = ISO_CODES[language] ?? language;
    // Longer codes mean "unknown", a romanised text, or a language that ISO 639-1 lacks.
    const guess = code.length === 2 ? code : '';
    const least = hasNeighbours(guess) ? LEAST_AMONG_NEIGHBOURS : LEAST_PROBABILITY;
    const neighbour = likelierNeighbour(guess, words);
    return { language: neighbour ?? guess, isSure: neighbour !== null || probability >= least };
  };
}
