import { createHash } from 'node:crypto';
import {
  describeBlocks,
  Measures,
  numbersOf,
  type Outline,
  Page,
  proseOf,
  type Table,
  tellsApart,
} from '@weblode/html-tree/blocks';
import type { Labels } from './labels.js';

/** A labelled page, ready to learn from. Arrays are by block. */
export interface Lesson {
  site: string;
  /** Its place in `KINDS`, or -1. */
  kind: number;
  /** Codes for the words of each box that tells its blocks apart, and for all the page's words. */
  boxWords: number[][];
  pageWords: number[];
  outline: Outline;
  page: Page;
  measures: Measures;
  table: Table;
  /** The share of each block's words that are in the reference. */
  targets: Float32Array;
  /** About how much of the page's F1 rests on each block. */
  weights: Float32Array;
}

/** So that a short heading is worth getting right, and a page with little content is not too much. */
const WORDS_PER_BLOCK = 2;
const WORDS_PER_PAGE = 150;
const HEAVIEST_BLOCK = 0.25;
const LETTERS_PER_WORD = 5;

const KINDS = [/article/, /forum/, /product/, /collection|listing/, /service/, /documentation/];

/** Every word that has been met, with its code. */
export const CODES = new Map<string, number>();

function codeOf(word: string): number {
  if (!CODES.has(word)) CODES.set(word, CODES.size);
  return CODES.get(word) as number;
}

export function lessonOf(
  { site, type }: { site: string; type: string },
  outline: Outline,
  { words, matched }: Labels,
): Lesson {
  const sum = (counts: Uint32Array): number[] =>
    outline.blocks.map(({ texts }) => texts.reduce((all, id) => all + counts[id], 0));
  const sizes = sum(words);
  const found = sum(matched);
  const page = new Page(numbersOf(outline, new Map()));
  const measures = new Measures(page);
  // F1 divides by the words that are wanted and by those that are given, which prose foretells.
  const wanted = found.reduce((all, count) => all + count, 0);
  const given = Math.max(wanted, measures.prose.total / LETTERS_PER_WORD / 2);
  const content = WORDS_PER_PAGE + (wanted + given) / 2;
  const coded = outline.boxes.map(({ words }) => words.flat().map(codeOf));
  const targets = Float32Array.from(sizes, (size, place) => found[place] / (size || 1));
  const isLeftOut = abridgements(outline, targets, type);
  return {
    ...{ site, outline, page, measures, targets },
    kind: KINDS.findIndex((kind) => kind.test(type)),
    boxWords: page.boxes.map((box) => (tellsApart(box, measures) ? coded[box.index] : [])),
    pageWords: [...new Set([...coded.flat(), ...outline.claims.map(codeOf)])],
    table: describeBlocks(page, measures),
    weights: Float32Array.from(sizes, (size, place) =>
      isLeftOut(place) ? 0 : Math.min(HEAVIEST_BLOCK, (size + WORDS_PER_BLOCK) / content),
    ),
  };
}

/**
 * The references of long manuals and threads are often abridged, which must not teach the model
 * to drop prose. Tells the blocks that are left out though their like is in.
 */
function abridgements(
  { blocks, boxOf }: Outline,
  targets: Float32Array,
  type: string,
): (place: number) => boolean {
  const isWanted = (place: number): boolean => targets[place] > 0.5 && proseOf(blocks[place]) > 0;
  const wanted = [...blocks.keys()].filter(isWanted);
  const last = wanted.at(-1) ?? 0;
  let body = boxOf[wanted[0] ?? 0];
  while (body.parent && body.end <= last) body = body.parent;
  const paths = new Set(wanted.map((place) => boxOf[place].path));
  return (place) => {
    const { length, linked } = blocks[place];
    if (targets[place] > 0.5 || linked > length / 2) return false;
    if (type === 'forum') return place > last && paths.has(boxOf[place].path);
    return (
      type === 'documentation' && body.parent !== null && place > wanted[0] && place < body.end
    );
  };
}

/** Deals sites into folds by a hash of their names, so that no site is in two. */
export function foldOf(site: string, folds: number, salt = ''): number {
  return (
    createHash('sha256')
      .update(salt + site)
      .digest()
      .readUInt32BE() % folds
  );
}
