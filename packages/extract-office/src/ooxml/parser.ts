import type { Parse } from '@weblode/extract-core';
import { type Package, packageParser } from '../package/package.js';
import { ooxmlPrefixOf } from './namespaces.js';
import { writeProperties } from './properties.js';
import { embedRelated, type Relationships, readRelationships } from './relationships.js';

export type ReadMainPart = (parts: Package, main: string, related: Relationships) => Promise<void>;

/** Makes the parser of one Office Open XML format, given where its main part usually is. */
export function ooxmlParser(usualMain: string, read: ReadMainPart): Parse {
  return packageParser(ooxmlPrefixOf, async (parts: Package): Promise<void> => {
    const root = await readRelationships(parts, '');
    await writeProperties(parts, root);
    const main = root.part('officeDocument', 'document') ?? usualMain;
    const related = await readRelationships(parts, main);
    await read(parts, main, related);
    await embedRelated(parts, related);
  });
}
