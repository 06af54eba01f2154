import type { XmlAttributes } from '@weblode/extract-core/xml';
import type { ParagraphStyle } from '../flow/paragraph-style.js';
import { type List, nextItem } from '../numbering/lists.js';
import { OUTLINE, type Styles } from './styles.js';

/** One level of a list that is open. */
export interface OpenList {
  readonly level: number;
  readonly style: string | undefined;
  readonly counts: List['counts'];
  readonly isOrdered: boolean;
  /** The item that is open. It is numbered when its first paragraph comes. */
  readonly item?: { isBegun: boolean; readonly start: number };
}
const MAX_LEVEL = 9;

/** Works out the numbers of items and headings (OpenDocument 1.3 part 3, 5.3). */
export class Lists {
  readonly #styles: Styles;
  readonly #byId = new Map<string | undefined, List['counts']>();
  readonly #lastOfStyle = new Map<string | undefined, List['counts']>();
  readonly #outline: List['counts'] = [];

  constructor(styles: Styles) {
    this.#styles = styles;
  }

  open(name: string, attributes: XmlAttributes, outer: OpenList | undefined): OpenList {
    const style = attributes['text:style-name'] ?? outer?.style;
    const isOrdered = name === 'text:ordered-list';
    const isContinued = attributes['text:continue-numbering'] === 'true';
    if (outer) {
      const level = Math.min(outer.level + 1, MAX_LEVEL);
      // A list that only wraps a deeper one carries on the item above it.
      if (!isContinued && outer.item?.isBegun) outer.counts[level] = undefined;
      return { level, style, counts: outer.counts, isOrdered };
    }
    const { 'text:continue-list': earlier = '', 'xml:id': id } = attributes;
    const counts =
      this.#byId.get(earlier) ?? (isContinued ? this.#lastOfStyle.get(style) : undefined) ?? [];
    if (id) this.#byId.set(id, counts);
    this.#lastOfStyle.set(style, counts);
    return { level: 0, style, counts, isOrdered };
  }

  /** The place and label of the next paragraph in a list. */
  next(
    { level, style, counts, isOrdered, item }: OpenList,
    ownStyle: string | undefined,
  ): ParagraphStyle {
    if (!item || item.isBegun) return { list: { kind: 'ul', level, isContinued: true } };
    item.isBegun = true;
    const levels = [...this.#styles.levelsOf(style ?? ownStyle)];
    const template = isOrdered ? `%${level + 1}.` : '';
    levels[level] ??= { start: 1, format: isOrdered ? 'decimal' : 'bullet', template };
    const restarts = new Map(Number.isNaN(item.start) ? [] : [[level, item.start]]);
    return nextItem({ levels, counts, restarts }, level);
  }

  labelOfHeading(level: number): string | undefined {
    const levels = this.#styles.levelsOf(OUTLINE);
    return nextItem({ levels, counts: this.#outline, restarts: new Map() }, level - 1).label;
  }
}
