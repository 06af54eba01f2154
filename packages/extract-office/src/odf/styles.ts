import { outlineLevelOfStyle } from '../flow/headings.js';
import type { RunStyle } from '../flow/runs.js';
import type { XmlNode } from '../package/xml-tree.js';

export interface Style {
  readonly emphasis: RunStyle;
  readonly outlineLevel?: number;
  readonly masterPage?: string;
}

const PLAIN: Style = { emphasis: {} };

/** The styles seen so far. Automatic styles of a later part replace those of an earlier one. */
export class Styles {
  readonly #styles = new Map<string | undefined, Style>();
  readonly #numberedLevels = new Map<string | undefined, Set<number>>();

  add(root: XmlNode): void {
    for (const style of root.find('style:style')) {
      this.#styles.set(style.attributes['style:name'] ?? '', this.#styleOf(style));
    }
    for (const list of root.find('text:list-style')) {
      const levels = list
        .find('text:list-level-style-number')
        .map(({ attributes }) => Number(attributes['text:level']) - 1);
      this.#numberedLevels.set(list.attributes['style:name'] ?? '', new Set(levels));
    }
  }

  get(name: string | undefined): Style {
    return this.#styles.get(name) ?? PLAIN;
  }

  isNumbered(listStyle: string | undefined, level: number): boolean {
    return this.#numberedLevels.get(listStyle)?.has(level) ?? false;
  }

  #styleOf(style: XmlNode): Style {
    const { attributes } = style;
    const parentName = attributes['style:parent-style-name'];
    const text = style.find('style:text-properties', 'style:properties')[0]?.attributes ?? {};
    const [weight, slant] = [text['fo:font-weight'], text['fo:font-style']];
    return {
      emphasis: {
        ...(weight && { bold: weight === 'bold' || Number(weight) >= 600 }),
        ...(slant && { italic: slant !== 'normal' }),
      },
      outlineLevel:
        outlineLevelOfStyle(attributes['style:display-name'] ?? attributes['style:name'] ?? '') ??
        this.get(parentName).outlineLevel,
      masterPage: attributes['style:master-page-name'],
    };
  }
}
