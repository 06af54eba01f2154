import type { Package } from '../../package/package.js';
import type { XmlNode } from '../../package/xml-tree.js';
import { type PartLinks, readLinks } from '../drawing/figures.js';
import { placeholderOf, placeholderType } from '../drawing/shapes.js';
import type { Relationships } from '../relationships.js';

/** A slide layout or a slide master. */
export interface Template {
  readonly root: XmlNode;
  readonly links: PartLinks;
}

const BODY_TYPES = new Set(['body', 'obj']);

/** Reads each layout and master once, when a slide first needs it. */
export class Templates {
  readonly #parts: Package;
  readonly #byName = new Map<string, Template>();
  readonly #used = new Set<Template>();

  constructor(parts: Package) {
    this.#parts = parts;
  }

  /** A slide's layout, then that layout's master. */
  async behind(slide: Relationships): Promise<Template[]> {
    const layout = await this.#read(slide.part('slideLayout'));
    const master = await this.#read(layout?.links.related.part('slideMaster'));
    return [layout, master].filter((template) => template !== undefined);
  }

  isFirstUse(template: Template): boolean {
    if (this.#used.has(template)) return false;
    this.#used.add(template);
    return true;
  }

  async #read(name: string | undefined): Promise<Template | undefined> {
    if (!name) return undefined;
    const template = this.#byName.get(name) ?? {
      root: await this.#parts.tree(name),
      links: await readLinks(this.#parts, name),
    };
    this.#byName.set(name, template);
    return template;
  }
}

/** Where a body placeholder gets its bullets: the layout's shape of that index, then the master. */
export function listStylesOf(
  placeholder: XmlNode,
  [layout, master]: readonly (Template | undefined)[],
): (XmlNode | undefined)[] {
  if (!BODY_TYPES.has(placeholderType(placeholder))) return [];
  const model = layout?.root.find('p:sp').find((shape) => {
    const other = placeholderOf(shape);
    return other && other.attributes.idx === placeholder.attributes.idx;
  });
  return [model?.child('p:txBody', 'a:lstStyle'), master?.root.child('p:txStyles', 'p:bodyStyle')];
}

/** The layout's shape of the same index, then the master's of the same type. */
export function modelsOf(placeholder: XmlNode, lineage: readonly Template[]): XmlNode[] {
  const kindOf = (node: XmlNode): string =>
    placeholderType(node).replace(/^(?:obj|subTitle)$/, 'body');
  return lineage.flatMap(({ root }, generation) =>
    root.find('p:sp').filter((shape) => {
      const other = placeholderOf(shape);
      if (!other) return false;
      return generation === 0
        ? other.attributes.idx === placeholder.attributes.idx
        : kindOf(other) === kindOf(placeholder);
    }),
  );
}
