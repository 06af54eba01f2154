// The document container ([MS-PPT] 2.4) lists the slides, their notes and their masters.

import type { Output } from '@weblode/extract-core';
import { beforeZero, decodeUtf16 } from '@weblode/extract-core/binary';
import { Flow, recordSection } from '../../flow/flow.js';
import { writeSection } from '../lines.js';
import type { ArtRecord } from '../office-art.js';
import type { Objects } from './objects.js';
import { writeShapes } from './shapes.js';
import { type Resources, readTextBodies, stringOf, writeTextBody } from './text.js';

/** A slide, notes page or master, with the outline text that the list holds for it. */
interface Entry {
  readonly objectId: number;
  readonly slideId: number;
  readonly outline: ArtRecord[];
}

const Type = {
  slideAtom: 1007,
  entry: 1011,
  font: 4023,
  linkAtom: 4051,
  link: 4055,
  footers: 4057,
  footersAtom: 4058,
  list: 4080,
  tagData: 5003,
  comment: 12_000,
} as const;
const List = { slides: 0, masters: 1, notes: 2 } as const;
const Footers = { slides: 3, notes: 4 } as const;
/** The flags that show the fixed date, the header and the footer, in the order of their strings. */
const FOOTER_FLAGS = [0x4_0000, 0x10_0000, 0x20_0000];

export async function writeSlides(
  { document, take }: Objects,
  formulas: ReadonlyMap<number, string>,
  output: Output,
): Promise<void> {
  const links = document.find(Type.link);
  const resources: Resources = {
    links: new Map(links.map((it) => [it.child(Type.linkAtom)?.number(0) ?? 0, stringOf(it, 1)])),
    fonts: document
      .find(Type.font)
      .map(({ body }) => beforeZero(decodeUtf16(body.subarray(0, 64)))),
  };
  const [notes, masters] = [List.notes, List.masters].map(
    (list) => new Map(entriesOf(document, list).map((entry) => [entry.slideId, entry])),
  );

  function writePage(entry: Entry, flow: Flow, isMaster: boolean): ArtRecord | undefined {
    const page = take(entry.objectId);
    const outline = new Map(isMaster ? [] : readTextBodies(entry.outline, resources).entries());
    if (page) writeShapes(page, { flow, resources, outline, formulas, isMaster });
    for (const unplaced of outline.values()) writeTextBody(unplaced, flow);
    return page;
  }

  /** A master's text is written once, with the first slide that shows it. */
  function writeRelated(entries: Map<number, Entry>, kind: string, id = 0): void {
    const entry = entries.get(id);
    entries.delete(id);
    if (entry)
      recordSection(kind, (flow) => writePage(entry, flow, entries === masters)).playTo(output);
  }

  for (const entry of entriesOf(document, List.slides)) {
    output.start('div', { class: 'page' });
    const slide = writePage(entry, new Flow(output), false);
    const atom = slide?.child(Type.slideAtom);
    writeRelated(masters, 'slide-master-content', atom?.number(12));
    writeSection(output, 'header-footer', footersOf(slide?.child(Type.footers)));
    // Comments came with PowerPoint 2002, and hide in a tag that earlier versions pass over.
    const comments = slide?.find(Type.tagData).flatMap((tag) => tag.find(Type.comment)) ?? [];
    const lines = comments.flatMap((comment) => [stringOf(comment, 0), stringOf(comment, 1)]);
    writeSection(output, 'comments', lines.join('\n'));
    writeRelated(notes, 'slide-notes', atom?.number(16));
    output.end();
    await output.drain();
  }
  const footers = Object.values(Footers).map((kind) => document.child(Type.footers, kind));
  writeSection(output, 'header-footer', footers.map(footersOf).join('\n'));
}

function entriesOf(document: ArtRecord, list: number): Entry[] {
  const entries: Entry[] = [];
  for (const record of document.child(Type.list, list)?.children ?? []) {
    if (record.type !== Type.entry) entries.at(-1)?.outline.push(record);
    else entries.push({ objectId: record.number(0), slideId: record.number(12), outline: [] });
  }
  return entries;
}

function footersOf(footers: ArtRecord | undefined): string {
  const flags = footers?.child(Type.footersAtom)?.number(0) ?? 0;
  return FOOTER_FLAGS.map((flag, at) => (flags & flag ? stringOf(footers, at) : '')).join('\n');
}
