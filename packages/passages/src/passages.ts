import type { Tree } from '@weblode/html-tree/nodes';
import { writeWithLandmarks } from './landmarks.js';
import { type PlacedUnit, sectionsOf } from './sections.js';
import { Cut, type Unit, unitsOf } from './units.js';

export interface Passage {
  /** The document's address, with the nearest anchor before the passage, or `#page=N`. */
  url: string;
  /** Outermost first. */
  headings: string[];
  /** Markdown. */
  text: string;
  /** Of the headings and the text, so it stays the same when the passage moves. */
  hash: string;
}

export interface PassageOptions {
  /** The document's address. Without it, a passage's `url` is a fragment or empty. */
  url?: string;
  /** The most characters of Markdown. A longer sentence, row or line stays whole. Default 2,000. */
  size?: number;
  /** If given, each `<div class="page">` is a page, and the first has this number. */
  firstPage?: number;
}

/** A run with no end of a sentence that is this many times too long is no sentence. */
const LONGEST_SENTENCE = 4;

/**
 * Cuts a document at its headings and pages, and what is still too long between blocks, rows,
 * sentences or lines of code. Takes O(n log n).
 *
 * @throws {RangeError} if `size` is not 1 or more.
 */
export function cutPassages(tree: Tree, options: PassageOptions = {}): Passage[] {
  const { url = '', size = 2000, firstPage } = options;
  if (!(size >= 1)) throw new RangeError(`A passage's size must be 1 or more, not ${size}.`);
  const { markdown, landmarks } = writeWithLandmarks(tree);
  const sections = sectionsOf(markdown, unitsOf(markdown), landmarks);
  function addressOf({ anchor, page }: PlacedUnit): string {
    if (firstPage !== undefined && page > 0) return `${url}#page=${firstPage + page - 1}`;
    if (anchor === undefined) return url;
    return `${url}#${anchor.replace(/[\s"<>`%]/g, encodeURIComponent)}`;
  }
  return sections.flatMap(({ headings, units, head }, place) => {
    const end = sections[place + 1]?.units[0].start ?? markdown.length;
    const bounds: Unit[] = [...units, { start: end, cut: Cut.block }];
    return divide(markdown, bounds, size).map(([from, to]) => {
      const text = textBetween(markdown, bounds[from], bounds[to]);
      // Under several headings in a row, the last is the one that the passage is about.
      const url = addressOf(units[Math.max(from, Math.min(head, to) - 1)]);
      return { url, headings, text, hash: hash128(JSON.stringify([headings, text])) };
    });
  });
}

/**
 * Halves a run at its best place until each part fits. Among equal places a hash of the text there
 * decides, so an edit moves only the cuts near it, where filling from the top would move them all.
 */
function divide(markdown: string, bounds: readonly Unit[], size: number): [number, number][] {
  const lots = bounds.map(({ start }, i) =>
    hash32(markdown.slice(start, Math.min(start + 64, bounds[i + 1]?.start ?? start))),
  );
  function bestCut(from: number, to: number): number | undefined {
    const [{ start, opening = '' }, { start: end, closing = '' }] = [bounds[from], bounds[to]];
    const length = opening.length + end - start + closing.length;
    if (length <= size) return undefined;
    const weakest = length > LONGEST_SENTENCE * Math.max(size, 500) ? Cut.wrap : Cut.line;
    let best: { at: number; merit: number; margin: number } | undefined;
    for (let at = from + 1; at < to; at++) {
      if (bounds[at].cut < weakest) continue;
      const margin = Math.min(bounds[at].start - start, end - bounds[at].start);
      // A cut that leaves a scrap is better only than one inside a sentence.
      const { cut } = bounds[at];
      const tier = cut === Cut.wrap || margin < size / 5 ? cut : cut + Cut.block;
      const merit = tier * 2 ** 32 + lots[at];
      if (!best || merit > best.merit || (merit === best.merit && margin > best.margin)) {
        best = { at, merit, margin };
      }
    }
    return best?.at;
  }
  const parts: [number, number][] = [];
  const waiting: [number, number][] = [[0, bounds.length - 1]];
  for (let run = waiting.pop(); run; run = waiting.pop()) {
    const at = bestCut(...run);
    if (at === undefined) parts.push(run);
    else waiting.push([at, run[1]], [run[0], at]);
  }
  return parts;
}

function textBetween(markdown: string, from: Unit, to: Unit): string {
  const body = markdown
    .slice(from.start, to.start)
    .trimEnd()
    .replace(/(?:\n[ >]*){1,20}$/, '');
  const text = (from.opening ?? '') + body + (to.closing ?? '');
  // What was indented under an item of a list would, alone, be read as code.
  const indent = /^ */.exec(text)?.[0].length;
  return indent ? text.replace(new RegExp(`^ {1,${indent}}`, 'gm'), '') : text;
}

/** FNV-1a, then the finish of MurmurHash3. Each odd multiplier gives another function. */
function hash32(text: string, multiplier = 0x01000193): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), multiplier);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** 32 hex digits. Users keep them, so this must never change. It is no defence against forgery. */
function hash128(text: string): string {
  return [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f]
    .map((multiplier) => hash32(text, multiplier).toString(16).padStart(8, '0'))
    .join('');
}
