import { type TextRange, type Tree, textOutside, treeOutside } from '@weblode/html-tree';
import type { BodyPart, DocumentBody } from '../documents/document.js';
import { decompress } from './compression.js';
import type { Derived } from './derivers.js';
import type { LeadIn } from './lead-in.js';
import { decodeMarkup } from './markup.js';
import { SectionBuilder } from './sections.js';

/** The columns of a piece that were read. */
export interface StoredPiece {
  readonly text?: Uint8Array;
  readonly markup?: Uint8Array | null;
  readonly derived?: Uint8Array | null;
  readonly metadata?: string;
}

/** Makes a function that decodes any part of a document, each when it is asked for. */
export function bodyOf(
  pieces: readonly StoredPiece[],
): <Part extends BodyPart>(part: Part) => DocumentBody[Part] {
  const texts = pieces.map(({ text }) => (text ? decompress(text) : ''));
  const decode = (part: BodyPart): unknown => {
    if (part === 'text') return texts.join('');
    if (part === 'metadata') return JSON.parse(pieces[0].metadata as string);
    if (part === 'mainText' || part === 'mainTree') {
      const boilerplate = decode('boilerplate') as TextRange[];
      if (part === 'mainText') return textOutside(texts.join(''), boilerplate);
      return treeOutside(decode('tree') as Tree, boilerplate, texts.join(''));
    }
    if (part !== 'tree')
      return pieces.flatMap<unknown>(({ derived }) => listsIn(derived)[part] ?? []);
    const sections = new SectionBuilder();
    let text = '';
    for (const [place, { markup }] of pieces.entries()) {
      text += texts[place];
      if (!markup) continue;
      for (const step of decodeMarkup(decompress(markup), text)) sections.add(step);
      text = '';
    }
    return sections.cut().tree;
  };
  return decode as <Part extends BodyPart>(part: Part) => DocumentBody[Part];
}

/** What is kept with the last piece of a section. Empty lists are left out. */
export function listsIn(
  derived: StoredPiece['derived'],
): Partial<Pick<Derived, 'boilerplate' | 'links'> & { leadIn: LeadIn }> {
  return derived ? JSON.parse(decompress(derived)) : {};
}
