import { createHash } from 'node:crypto';
import type { DocumentInfo, EventPart, Metadata } from '@weblode/extract-core';
import { findLinks, isBlock, type Link, type Tree, titleOf } from '@weblode/html-tree';
import { type Byline, bylineOf, bylineOfMetadata } from '@weblode/main-content';
import type { NewDocument } from '../documents/document.js';
import { compress } from './compression.js';
import { type Derived, startDerivers } from './derivers.js';
import { followSections, type LeadIn } from './lead-in.js';
import { MarkupEncoder, type Step } from './markup.js';
import { namesOf, siteOf } from './names.js';
import type { Notes, Origin, PackedDocument, PackedPiece, Packing } from './packed.js';
import { breakBefore, cutIntoPieces } from './pieces.js';
import { SectionBuilder } from './sections.js';

/** Roughly in characters. It bounds the tree that is in memory at once. */
const SECTION_SIZE = 500_000;
const SIZE_OF_A_TAG = 8;

export const BYLINE = ['title', 'author', 'published'] as const;

export type SectionListener = (section: { tree: Tree; text: string; links: Link[] }) => void;

/** What a caller knows better than the markup does. */
type Given = {
  -readonly [Name in keyof Byline | 'text' | 'links' | 'pageByline']?: NewDocument[Name];
};

/** Does the CPU work of storing a file as `readEvents` reads it, with no database. */
export function packParts(
  parts: AsyncIterable<EventPart>,
  origin: Origin,
  onSection?: SectionListener,
): Packing {
  return new Packer(origin, {}, onSection).pack(parts);
}

/** Joins what `packParts` gives into one record. */
export async function packWhole(packing: Packing): Promise<PackedDocument> {
  const earlier: PackedPiece[] = [];
  for (;;) {
    const { done, value } = await packing.next();
    if (done) return { ...value, pieces: [...earlier, ...value.pieces] };
    earlier.push(value);
  }
}

/** Packs a document that is in memory. */
export function packDocument(document: NewDocument): PackedDocument {
  const { title, author, published, links, pageByline, embedded = [] } = document;
  const text = embedded.length === 0 ? document.text : undefined;
  const packer = new Packer(document, { title, author, published, text, links, pageByline });
  for (const part of partsOf(document)) packer.add(part);
  return packer.finish();
}

function* partsOf(document: Omit<NewDocument, 'id'>): Generator<EventPart> {
  const { mime, charset = null, language, metadata, warnings = [], tree, embedded = [] } = document;
  const { title = null, author = null, published = null } = document;
  const info = { mime, charset, language, title, author, published, metadata, warnings };
  yield { kind: 'start', document: info };
  const role = /html/.test(mime) ? 'whole' : 'converted';
  yield { kind: 'events', events: [{ page: tree, role }] };
  for (const child of embedded) yield* partsOf(child);
  yield { kind: 'end', document: info, opening: '' };
}

/** The end of the last paragraph, or else of the last line, or 0. */
function lastLineEnd(text: string): number {
  return text.lastIndexOf('\n\n') + 1 || text.lastIndexOf('\n') + 1;
}

export class Packer {
  readonly #origin: Origin;
  readonly #given: Given;
  readonly #onSection: SectionListener | undefined;
  readonly #sections = new SectionBuilder();
  readonly #encoder = new MarkupEncoder();
  readonly #derive = startDerivers();
  readonly #hash = createHash('sha256');
  readonly #textHash = createHash('sha256');
  readonly #pieces: PackedPiece[] = [];
  readonly #sounds: Derived['sounds'] = [];
  readonly #attached: string[] = [];
  readonly #leadInAfter = followSections();
  #leadIn: LeadIn | undefined;
  /** As it was known when the content began, and as it was last told. */
  #earlyMetadata: Metadata = {};
  #info!: DocumentInfo;
  #title: string | null = null;
  #pageByline: Byline | undefined;
  #sectionCount = 0;
  #depth = 0;
  #steps: Step[] = [];
  #size = 0;
  #characters = 0;
  #words = 0;
  #junk: PackedDocument['summary']['junk'] = null;

  constructor(origin: Origin, given: Given, onSection?: SectionListener) {
    const { id, label, condition, revision, keepsOther, baseUrl } = origin;
    this.#origin = { id, label, condition, revision, keepsOther, baseUrl };
    this.#given = { ...given };
    this.#onSection = onSection;
  }

  async *pack(parts: AsyncIterable<EventPart>): Packing {
    for await (const part of parts) {
      this.add(part);
      yield* this.#pieces.splice(0);
    }
    return this.finish();
  }

  add(part: EventPart): void {
    if (part.kind === 'events') {
      for (const event of part.events) this.#take(event);
      return;
    }
    const isOutermost = part.kind === 'start' ? this.#depth++ === 0 : --this.#depth === 0;
    if (!isOutermost) this.#take({ edge: part.kind, info: part.document });
    else this.#info = part.document;
    if (part.kind === 'end') return;
    const { metadata } = part.document;
    if (isOutermost) this.#earlyMetadata = metadata;
    else if (metadata.resourceName) this.#attached.push(String(metadata.resourceName));
  }

  finish(): PackedDocument {
    this.#closeSection();
    const { mime, charset, language, metadata, warnings } = this.#info;
    const byline = this.#byline();
    const { text } = this.#given;
    const title = this.#given.title ?? this.#title;
    const isPlainPage = this.#pageByline && this.#sectionCount === 1 && text === undefined;
    const site = isPlainPage ? siteOf(this.#origin.id) : null;
    const about = JSON.stringify([title, mime, language, metadata, warnings, text]);
    return {
      id: this.#origin.id,
      characters: this.#characters,
      hash: this.#hash.update(about).digest('hex').slice(0, 32),
      textDigest: this.#textHash.digest('base64url'),
      warnings,
      origin: this.#origin,
      summary: { ...byline, mime, charset, language, words: this.#words, junk: this.#junk, site },
      names: namesOf(this.#origin.id, mime, metadata, this.#attached),
      contents: { metadata: JSON.stringify(metadata), notes: JSON.stringify(this.#notes()) },
      pieces: this.#pieces,
      sounds: this.#sounds,
    };
  }

  /** Forgets the given values that the document itself bears out. */
  #byline(): Byline {
    const stated = bylineOfMetadata(this.#info.metadata);
    const { title, author, published } = this.#pageByline ?? stated;
    const own = { title, author, published };
    // An imported record's title may overrule that of its page.
    if (stated.title !== null && stated.title !== this.#title) own.title = stated.title;
    own.title ??= this.#title;
    for (const name of BYLINE) {
      const given = this.#given[name];
      if (given === own[name]) this.#given[name] = undefined;
      else if (given !== undefined) own[name] = given;
    }
    return own;
  }

  #notes(): Notes {
    const given = ([...BYLINE, 'text', 'links'] as const).filter(
      (name) => this.#given[name] !== undefined,
    );
    const early = Object.entries(this.#info.metadata)
      .filter(([key, value]) => String(this.#earlyMetadata[key]) !== String(value))
      .map(([key]) => [key, this.#earlyMetadata[key] ?? null]);
    return {
      baseUrl: this.#origin.baseUrl,
      given: given.length > 0 ? given : undefined,
      early: early.length > 0 ? Object.fromEntries(early) : undefined,
    };
  }

  /** A full section ends between blocks, rows or lines, or failing those between words. */
  #take(step: Step): void {
    if (this.#size < SECTION_SIZE || this.#sections.innermost === '') this.#append(step);
    else if (typeof step === 'string') {
      const isOverdue = this.#size >= 2 * SECTION_SIZE;
      const lineEnd = this.#sections.innermost === 'pre' ? lastLineEnd(step) : 0;
      const at = lineEnd || (isOverdue ? breakBefore(step, step.length) : step.length);
      const isBreak = lineEnd > 0 || isOverdue;
      this.#append(step.slice(0, at));
      if (isBreak) this.#cut();
      if (at < step.length) this.#append(step.slice(at));
    } else {
      const name = step === null ? this.#sections.innermost : 'name' in step ? step.name : '';
      const isBreak = isBlock(name) && !this.#sections.isInRow;
      if (isBreak || this.#size >= 2 * SECTION_SIZE) this.#cut();
      this.#append(step);
    }
  }

  #append(step: Step): void {
    this.#steps.push(step);
    this.#sections.add(step);
    if (typeof step === 'string') this.#size += step.length;
    else this.#size += SIZE_OF_A_TAG * (step && 'page' in step ? step.page.nodes.length : 1);
  }

  #cut(): void {
    const next = this.#leadInAfter(this.#steps);
    this.#closeSection();
    this.#leadIn = next;
  }

  #closeSection(): void {
    const section = this.#sections.cut();
    const { baseUrl } = this.#origin;
    const { tree, pageText } = section;
    const { mime } = this.#info;
    const links = findLinks(tree, { baseUrl });
    const input = { ...section, mime, baseUrl, links, hasGivenText: false };
    const derived = this.#derive(input, (pieces) => {
      if (this.#given.text === pieces.join('')) this.#given.text = undefined;
      input.hasGivenText = this.#given.text !== undefined;
      return this.#given.text === undefined ? pieces : cutIntoPieces(this.#given.text);
    });
    const { text: pieces, terms, bags, words, sounds, junk, ...lists } = derived;
    const text = pieces.join('');
    const { markup, signature } = this.#encoder.encode(this.#steps, text);
    this.#hash.update(signature);
    lists.links = this.#given.links ?? lists.links;
    const kept: [string, unknown][] = Object.entries(lists).filter(([, list]) => list.length > 0);
    if (this.#leadIn) kept.push(['leadIn', this.#leadIn]);
    const json = kept.length > 0 ? JSON.stringify(Object.fromEntries(kept)) : null;
    for (const [place, piece] of pieces.entries()) {
      const isLast = place === pieces.length - 1;
      this.#words += words[place];
      this.#pieces.push({
        text: compress(piece, { isProse: true }),
        terms: terms[place],
        bag: bags[place],
        start: this.#characters,
        markup: isLast ? compress(markup) : null,
        derived: isLast && json ? compress(json) : null,
      });
      this.#characters += piece.length;
    }
    if (this.#given.links) this.#hash.update(this.#given.links.join(' '));
    // Given links go with the first section alone.
    this.#given.links &&= [];
    for (const sound of sounds) this.#sounds.push(sound);
    this.#junk ??= junk[0] ?? null;
    this.#textHash.update(text);
    this.#title ??= titleOf(tree);
    if (this.#sectionCount++ === 0 && /html/.test(mime)) {
      // A reader that hands over a page with its text has found its byline too.
      const known = pageText === undefined ? this.#given.pageByline : this.#info;
      this.#pageByline = known ?? bylineOf(tree);
    }
    this.#onSection?.({ tree, text, links });
    this.#steps = [];
    this.#size = 0;
  }
}
