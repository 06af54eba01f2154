// The document container ([MS-PPT] 2.4) lists the slides, their notes and their masters.
import type { Output } from '@weblode/extract-core';
import { decodeUtf16 } from '@weblode/extract-core/binary';
import { Flow, recordSection } from '../../flow/flow.js';
import { writeSection } from '../lines.js';
import { type ArtRecord, bodyOf, findAll, recordsIn } from '../office-art.js';
import type { Objects } from './objects.js';
import { writeShapes } from './shapes.js';
import { numberAt, type Resources, readTextBodies, stringOf, writeTextBody } from './text.js';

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
  document: readonly ArtRecord[],
  objects: Objects,
  formulas: ReadonlyMap<number, string>,
  output: Output,
): Promise<void> {
  const resources = readResources(document);
  const notes = new Map(entriesOf(document, List.notes).map((entry) => [entry.slideId, entry]));
  const masters = new Map(entriesOf(document, List.masters).map((entry) => [entry.slideId, entry]));

  function writePage(entry: Entry, flow: Flow, isMaster: boolean): ArtRecord[] {
    const records = recordsIn(objects.take(entry.objectId)?.body);
    const outline = new Map(isMaster ? [] : readTextBodies(entry.outline, resources).entries());
    writeShapes(records, { flow, resources, outline, formulas, isMaster });
    for (const unplaced of outline.values()) writeTextBody(unplaced, flow);
    return records;
  }
  /** A master's text is written once, with the first slide that shows it. */
  function writeRelated(entries: Map<number, Entry>, id: number, kind: string): void {
    const entry = entries.get(id);
    if (!entry) return;
    entries.delete(id);
    recordSection(kind, (flow) => writePage(entry, flow, entries === masters)).playTo(output);
  }

  for (const entry of entriesOf(document, List.slides)) {
    output.start('div', { class: 'page' });
    const slide = writePage(entry, new Flow(output), false);
    const atom = bodyOf(slide, Type.slideAtom);
    writeRelated(masters, numberAt(atom, 12), 'slide-master-content');
    writeSection(output, 'header-footer', footersOf(bodyOf(slide, Type.footers)));
    writeSection(output, 'comments', commentsOf(slide));
    writeRelated(notes, numberAt(atom, 16), 'slide-notes');
    output.end();
    await output.drain();
  }
  const footers = Object.values(Footers).map((kind) =>
    footersOf(bodyOf(document, Type.footers, kind)),
  );
  writeSection(output, 'header-footer', footers.join('\n'));
}

function entriesOf(document: readonly ArtRecord[], list: number): Entry[] {
  const entries: Entry[] = [];
  for (const record of recordsIn(bodyOf(document, Type.list, list))) {
    if (record.type !== Type.entry) entries.at(-1)?.outline.push(record);
    else
      entries.push({
        objectId: numberAt(record.body, 0),
        slideId: numberAt(record.body, 12),
        outline: [],
      });
  }
  return entries;
}

function readResources(document: readonly ArtRecord[]): Resources {
  const links = findAll(document, [Type.link]).map(({ body }) => recordsIn(body));
  return {
    links: new Map(
      links.map((link) => [numberAt(bodyOf(link, Type.linkAtom), 0), stringOf(link, 1)]),
    ),
    fonts: findAll(document, [Type.font]).map(
      ({ body }) => decodeUtf16(body.subarray(0, 64)).split('\0', 1)[0],
    ),
  };
}

function footersOf(container: Uint8Array | undefined): string {
  const records = recordsIn(container);
  const flags = numberAt(bodyOf(records, Type.footersAtom), 0);
  return FOOTER_FLAGS.map((flag, instance) =>
    flags & flag ? stringOf(records, instance) : '',
  ).join('\n');
}

/** Comments came with PowerPoint 2002, and hide in a tag that earlier versions pass over. */
function commentsOf(slide: readonly ArtRecord[]): string {
  return findAll(slide, [Type.tagData])
    .flatMap(({ body }) => findAll(recordsIn(body), [Type.comment]))
    .map(({ body }) => recordsIn(body))
    .map((comment) => `${stringOf(comment, 0)}\n${stringOf(comment, 1)}`)
    .join('\n');
}
