// Visio drawings ([MS-VSDX]).

import type { Parse } from '@weblode/extract-core';
import type { XmlAttributes } from '@weblode/extract-core/xml';
import { Flow } from '../../flow/flow.js';
import type { Package } from '../../package/package.js';
import { ooxmlParser } from '../parser.js';
import { embedRelated, readRelationships } from '../relationships.js';

interface Shape {
  readonly id?: string;
  /** The master that this shape, or the group around it, is an instance of. */
  readonly master?: string;
  /** Which shape of the master it copies; '' for the first. */
  readonly masterShape?: string;
  text?: string;
  hidesText?: boolean;
}

interface Sheet {
  readonly attributes: XmlAttributes;
  readonly part: string;
}

/** Each master's shapes, by their ids. */
type MasterShapes = Map<string | undefined, Map<string | undefined, Shape | undefined>>;

export const parse: Parse = ooxmlParser('visio/document.xml', async (parts, main, related) => {
  await parts.read(main, {}, 'main');
  const flow = new Flow(parts.output);
  const masters = await listSheets(parts, related.part('masters'));
  const pages = await listSheets(parts, related.part('pages'));
  const masterShapes: MasterShapes = new Map();
  for (const { attributes, part } of masters) {
    const shapes = await readShapes(parts, part);
    const byId = new Map(shapes.map((shape) => [shape.id, shape]));
    masterShapes.set(attributes.ID ?? '', byId.set('', shapes[0]));
  }
  // A stencil has no drawing: its masters are its content.
  for (const { attributes, part } of pages.length > 0 ? pages : masters) {
    flow.open('div', { class: 'page' });
    flow.paragraph(attributes.Name ?? attributes.NameU ?? '', { heading: 1 });
    for (const { text, hidesText, master, masterShape } of await readShapes(parts, part)) {
      const model = masterShapes.get(master)?.get(masterShape);
      // Masters carry spare labels, which stay hidden until the author asks for them.
      const shown = text ?? ((hidesText ?? model?.hidesText) ? '' : model?.text) ?? '';
      for (const line of shown.split(/[\n\u2028\u2029]/)) flow.paragraph(line);
    }
    await embedRelated(parts, await readRelationships(parts, part));
    flow.close();
  }
});

async function listSheets(parts: Package, index: string | undefined): Promise<Sheet[]> {
  if (!index) return [];
  const related = await readRelationships(parts, index);
  return (await parts.tree(index)).children.flatMap((sheet) => {
    const part = related.at(sheet.child('Rel')?.attributes)?.target;
    return part ? { attributes: sheet.attributes, part } : [];
  });
}

/** Pages are mostly geometry, so they are streamed and only each shape's text is kept. */
async function readShapes(parts: Package, part: string): Promise<Shape[]> {
  const shapes: Shape[] = [];
  const open: Shape[] = [];
  let reading: Shape | undefined;
  await parts.read(part, {
    start(name: string, { ID, Master, MasterShape, Del, N, V }: XmlAttributes): void {
      if (name === 'Shape') {
        const masterShape = MasterShape ?? (Master && '');
        const shape = { id: ID, master: Master ?? open.at(-1)?.master, masterShape };
        open.push(shape);
        if (Del !== '1') shapes.push(shape);
      } else if (N === 'HideText' && open.length > 0) {
        open[open.length - 1].hidesText = V === '1';
      } else if (name === 'Text') {
        reading = open.at(-1);
        if (reading) reading.text = '';
      }
    },
    text(text: string): void {
      if (reading) reading.text += text;
    },
    end(name: string): void {
      if (name === 'Shape') open.pop();
      else if (name === 'Text') reading = undefined;
    },
  });
  return shapes;
}
