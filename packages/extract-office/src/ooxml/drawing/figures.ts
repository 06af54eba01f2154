import { recordSection } from '../../flow/flow.js';
import type { Package } from '../../package/package.js';
import { type Relationships, readRelationships } from '../relationships.js';
import { writeParagraphs } from './paragraph-text.js';

/** The relationships of a part, with its figures. */
export async function readLinks(parts: Package, part: string): Promise<Relationships> {
  return withFigures(parts, await readRelationships(parts, part));
}

/** Reads a part's formulas, charts and diagrams ahead, so that they can be written where they stand. */
export async function withFigures(parts: Package, related: Relationships): Promise<Relationships> {
  const formulas = new Map<string, string | undefined>();
  for (const name of related.parts('oleObject')) {
    const { formulaOfObject, LARGEST_EQUATION } = await import('../../equation/equation.js');
    if ((parts.zip.find(name)?.size ?? Infinity) > LARGEST_EQUATION) continue;
    await parts.withBytes(
      name,
      async (bytes) => void formulas.set(name, await formulaOfObject(bytes)),
    );
  }
  for (const relationship of related.values()) {
    const { kind, target, isExternal } = relationship;
    const formula = formulas.get(target);
    if (formula !== undefined) {
      relationship.takeFormula = (): string => {
        parts.claim(target);
        return formula;
      };
    } else if (!isExternal && /^(?:chart|chartEx|diagramData)$/.test(kind)) {
      // Only a document with a chart pays for loading number formats.
      const write =
        kind === 'diagramData' ? writeParagraphs : (await import('./chart.js')).writeChart;
      const root = await parts.tree(target);
      relationship.figure = recordSection(kind === 'diagramData' ? 'diagram' : 'chart', (flow) =>
        write(root, flow),
      );
    }
  }
  return related;
}
