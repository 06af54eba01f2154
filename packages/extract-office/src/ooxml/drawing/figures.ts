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
}

/** Reads a part's charts and diagrams ahead, so that they can be written where they stand. */
export async function readLinks(parts: Package, part: string): Promise<PartLinks> {
  const related = await readRelationships(parts, part);
  return { related, figures: await readFigures(parts, related) };
}

export async function readFigures(
  parts: Package,
  related: Relationships,
): Promise<PartLinks['figures']> {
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
