import type { XmlAttributes } from '@weblode/extract-core/xml';
import { recordSection } from '../../flow/flow.js';
import type { Recording } from '../../flow/recording.js';
import type { Package } from '../../package/package.js';
import { type Relationships, readRelationships } from '../relationships.js';
import { textOf } from './paragraph-text.js';

/** What the content of one part can refer to. */
export interface PartLinks {
  readonly related: Relationships;
  /** Charts and SmartArt diagrams, by relationship id. */
  readonly figures: ReadonlyMap<string | undefined, Recording>;
  /** The LaTeX of an object that is a formula, which is then not embedded. */
  takeFormula(id: string | undefined): string | undefined;
}

/** Reads a part's charts, diagrams and formulas ahead, so that they can be written where they stand. */
export async function readLinks(parts: Package, part: string): Promise<PartLinks> {
  return linksOf(parts, await readRelationships(parts, part));
}

export async function linksOf(parts: Package, related: Relationships): Promise<PartLinks> {
  const formulas = new Map<string, string | undefined>();
  for (const name of related.parts('oleObject')) {
    const { formulaOfObject, LARGEST_EQUATION } = await import('../../equation/equation.js');
    if ((parts.zip.find(name)?.size ?? Infinity) > LARGEST_EQUATION) continue;
    await parts.withBytes(
      name,
      async (bytes) => void formulas.set(name, await formulaOfObject(bytes)),
    );
  }
  const takeFormula = (id: string | undefined): string | undefined => {
    const name = related.byId.get(id)?.target ?? '';
    if (formulas.get(name) !== undefined) parts.claim(name);
    return formulas.get(name);
  };
  return { related, figures: await readFigures(parts, related), takeFormula };
}

async function readFigures(parts: Package, related: Relationships): Promise<PartLinks['figures']> {
  const figures = new Map<string | undefined, Recording>();
  for (const [id, { kind, target, isExternal }] of related.byId) {
    if (isExternal) continue;
    if (kind === 'chart' || kind === 'chartEx') {
      // Only a document with a chart pays for loading number formats.
      const { writeChart } = await import('./chart.js');
      const chart = await parts.tree(target);
      figures.set(
        id,
        recordSection('chart', (flow) => writeChart(chart, flow)),
      );
    } else if (kind === 'diagramData') {
      const lines = (await parts.tree(target)).find('a:p').map(textOf);
      figures.set(
        id,
        recordSection('diagram', (flow) => {
          for (const line of lines) flow.paragraph(line);
        }),
      );
    }
  }
  return figures;
}

/** The figure that a `c:chart` or `dgm:relIds` element places. */
export function figureAt({ figures }: PartLinks, attributes: XmlAttributes): Recording | undefined {
  return figures.get(attributes['r:id'] ?? attributes['r:dm']);
}
