// PresentationML (ECMA-376 part 1, 19).
import type { Parse } from '@weblode/extract-core';
import { recordSection } from '../../flow/flow.js';
import type { Package } from '../../package/package.js';
import { writeParagraphs } from '../drawing/paragraph-text.js';
import { type Drawing, readDrawing, writeDrawing } from '../drawing/shapes.js';
import { ooxmlParser } from '../parser.js';
import { embedRelated } from '../relationships.js';

export const parse: Parse = ooxmlParser('ppt/presentation.xml', async (parts, main, related) => {
  const templates = new Map<string, Drawing>();
  const slides = (await parts.tree(main, 'main')).child('p:sldIdLst')?.children ?? [];
  for (const { attributes } of slides) {
    const slide = related.at(attributes);
    if (slide) await writeSlide(parts, slide.target, templates);
    else parts.output.warn('malformed', 'A slide is listed but its part is not named.');
  }
});

/** `known` has the layouts and masters that earlier slides have used. */
async function writeSlide(
  parts: Package,
  name: string,
  known: Map<string, Drawing>,
): Promise<void> {
  const { output } = parts;
  const slide = await readDrawing(parts, name);
  const templates: Drawing[] = [];
  const fresh: Drawing[] = [];
  for (const kind of ['slideLayout', 'slideMaster']) {
    const part = (templates.at(-1) ?? slide).related.part(kind);
    if (!part) break;
    const template = known.get(part) ?? (await readDrawing(parts, part));
    if (!known.has(part)) fresh.push(template);
    known.set(part, template);
    templates.push(template);
  }
  output.start('div', { class: 'page' });
  writeDrawing(output, 'slide-content', { ...slide, templates });
  // A template's fixed text is written once, and its placeholders hold only prompts.
  for (const template of fresh)
    writeDrawing(output, 'slide-master-content', { ...template, showsPlaceholder: () => false });
  for (const part of slide.related.parts('notesSlide')) {
    const showsPlaceholder = (type: string): boolean => type !== 'sldNum';
    writeDrawing(output, 'slide-notes', { ...(await readDrawing(parts, part)), showsPlaceholder });
  }
  // Classic comments hold plain text; threaded ones hold paragraphs, with their replies.
  for (const part of slide.related.parts('comments')) {
    for (const comment of (await parts.tree(part)).children) {
      recordSection('comment', (flow) => writeParagraphs(comment, flow)).playTo(output);
    }
  }
  await embedRelated(parts, slide.related);
  output.end();
}
