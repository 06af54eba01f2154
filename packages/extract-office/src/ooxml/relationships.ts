// Open Packaging Conventions (ECMA-376 part 2): how one part names another.

import type { XmlAttributes } from '@weblode/extract-core/xml';
import type { Section } from '../flow/flow.js';
import type { Package } from '../package/package.js';

export interface Relationship {
  /** The last segment of the type's URI, such as `worksheet`. */
  readonly kind: string;
  /** A part's name, or a URL if the relationship is external. */
  readonly target: string;
  readonly isExternal: boolean;
  /** A chart or a SmartArt diagram, once `withFigures` has read it. */
  figure?: Section;
  /** Likewise gives the LaTeX of an object that is a formula, which is then not embedded. */
  takeFormula?: () => string;
}

const OBJECT_KINDS = ['oleObject', 'package'];
const FILE_KINDS = ['image', 'audio', 'video', 'media', 'aFChunk', 'afChunk'];

/** What one part refers to, by id. */
export class Relationships extends Map<string | undefined, Relationship> {
  /** The parts of the given kinds. */
  parts(...kinds: string[]): string[] {
    const found = [...this.values()].filter(
      ({ kind, isExternal }) => !isExternal && kinds.includes(kind),
    );
    return [...new Set(found.map(({ target }) => target))];
  }

  part(...kinds: string[]): string | undefined {
    return this.parts(...kinds)[0];
  }

  /** What an element refers to. */
  at(attributes: XmlAttributes = {}): Relationship | undefined {
    return this.get(attributes['r:id'] ?? attributes['r:dm']);
  }

  url(attributes?: XmlAttributes): string | undefined {
    const relationship = this.at(attributes);
    return relationship?.isExternal ? relationship.target : undefined;
  }
}

/** The relationships of a part, or of the package itself for ''. */
export async function readRelationships(parts: Package, part: string): Promise<Relationships> {
  const root = await parts.treeIfPresent(part.replace(/[^/]*$/, '_rels/$&.rels'));
  const related = new Relationships();
  for (const { attributes } of root.children) {
    const { Id = '', Type = '', Target = '', TargetMode } = attributes;
    const isExternal = TargetMode === 'External';
    const kind = Type.slice(Type.lastIndexOf('/') + 1);
    related.set(Id, {
      kind,
      isExternal,
      target: isExternal ? Target : parts.resolve(part, Target),
    });
  }
  return related;
}

/** Embeds the objects, pictures and other files that a part uses. */
export async function embedRelated(parts: Package, related: Relationships): Promise<void> {
  for (const name of related.parts(...OBJECT_KINDS)) await parts.embedObject(name);
  for (const name of related.parts(...FILE_KINDS)) await parts.embedFile(name);
}
