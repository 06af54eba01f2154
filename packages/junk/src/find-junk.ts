import type { Tree } from '@weblode/html-tree';
import { isGarbled } from './garbled.js';
import { outlineOfPage, outlineOfText } from './outline.js';
import { isRepetitive } from './repetition.js';
import { findStandIn, type StandIn } from './stand-ins.js';

export type JunkReason = StandIn | 'repetition' | 'garbled';

export interface JunkInput {
  /** For a web page, its main text if that is known. */
  readonly text: string;
  /** For a web page, the whole of it. */
  readonly tree?: Tree;
  /** By default `text/html` with a tree, and else `text/plain`. */
  readonly mime?: string;
}

const SAMPLE = 20_000;
/** Tables and code repeat themselves, and a picture or a scan may have no text. */
const PROSE = /^text\/(?:plain|html)$|xhtml/;

/** Why no reader would want a document, or null. Being short is never enough. */
export function findJunk({ text, tree, mime }: JunkInput): JunkReason | null {
  const sample = sampleOf(text);
  if (isGarbled(sample)) return 'garbled';
  if (mime !== undefined && !PROSE.test(mime)) return null;
  const outline = tree && mime !== 'text/plain' ? outlineOfPage(tree) : outlineOfText(sample);
  return findStandIn(outline) ?? (isRepetitive(sample) ? 'repetition' : null);
}

/** Four runs from across a long text, so that no one part of it decides. */
function sampleOf(text: string): string {
  if (text.length <= SAMPLE) return text;
  const starts = [0, 1, 2, 3].map((quarter) => Math.floor((quarter * text.length) / 4));
  return starts.map((start) => text.slice(start, start + SAMPLE / 4)).join('\n');
}
