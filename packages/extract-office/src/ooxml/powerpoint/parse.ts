// PresentationML (ECMA-376 part 1, 19).
import type { Parse } from '@weblode/extract-core';
import { type Flow, recordSection } from '../../flow/flow.js';
import type { Package } from '../../package/package.js';
import type { XmlNode } from '../../package/xml-tree.js';
import { readLinks } from '../drawing/figures.js';
import { textOf } from '../drawing/paragraph-text.js';
import { type ShapeContext, writeShapes } from '../drawing/shapes.js';
import { ooxmlParser } from '../parser.js';
import { embedRelated, type Relationships } from '../relationships.js';
import { listStylesOf, modelsOf, Templates } from './templates.js';

type Options = Omit<ShapeContext, 'flow'>;

export const parsePptx: Parse = ooxmlParser('ppt/presentation.xml', readPresentation);

async function readPresentation(
  parts: Package,
  main: string,
  related: Relationships,
): Promise<void> {
  const templates = new Templates(parts);
  const slides = (await parts.tree(main, 'main')).child('p:sldIdLst')?.children ?? [];
  for (const { attributes } of slides) {
    const slide = related.byId.get(attributes['r:id']);
    if (slide) await writeSlide(parts, slide.target, templates);
    else parts.output.warn('malformed', 'A slide is listed but its part is not named.');
  }
}

async function writeSlide(parts: Package, name: string, templates: Templates): Promise<void> {
  const { output } = parts;
  const write = (kind: string, root: XmlNode, options: Options): void =>
    recordSection(kind, (flow) => writeShapes(root, { ...options, flow })).playTo(output);
  const links = await readLinks(parts, name);
  const lineage = await templates.behind(links.related);
  output.start('div', { class: 'page' });
  write('slide-content', await parts.tree(name), {
    ...links,
    listStylesOf: (placeholder) => listStylesOf(placeholder, lineage),
    modelsOf: (placeholder) => modelsOf(placeholder, lineage),
  });
  // A template's fixed text is written once, and its placeholders hold only prompts.
  for (const template of lineage.filter((candidate) => templates.isFirstUse(candidate))) {
    write('slide-master-content', template.root, {
      ...template.links,
      showsPlaceholder: () => false,
    });
  }
  for (const notes of links.related.parts('notesSlide')) {
    const showsPlaceholder = (type: string): boolean => type !== 'sldNum';
    write('slide-notes', await parts.tree(notes), {
      ...(await readLinks(parts, notes)),
      showsPlaceholder,
    });
  }
  for (const part of links.related.parts('comments')) {
    for (const comment of (await parts.tree(part)).children) {
      recordSection('comment', (flow) => writeComment(comment, flow)).playTo(output);
    }
  }
  await embedRelated(parts, links.related);
  output.end();
}

/** Classic comments hold plain text; threaded ones hold paragraphs, with their replies. */
function writeComment(comment: XmlNode, flow: Flow): void {
  for (const line of comment.find('p:text', 'a:p')) flow.paragraph(textOf(line));
}
