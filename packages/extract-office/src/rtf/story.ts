import { Fields } from '../flow/fields.js';
import type { Flow } from '../flow/flow.js';
import { headingOf } from '../flow/headings.js';
import { NestedTables } from '../flow/nested-tables.js';
import {
  collecting,
  type Destination,
  type Formatting,
  IGNORED,
  unicodeAlternative,
  within,
} from './destination.js';

export interface Shared {
  /** By style number. */
  readonly outlineLevels: ReadonlyMap<number | undefined, number>;
  /** Enters the destinations that belong to the whole document. */
  enter(word: string, formatting: Formatting): Destination | undefined;
}

/** Destinations that hold a story of their own, with the class that it gets. */
const ASIDES = new Map([
  ...['', 'l', 'r', 'f'].flatMap((pages) =>
    ['header', 'footer'].map((kind) => [kind + pages, kind] as const),
  ),
  ['footnote', 'footnote'],
  ['annotation', 'comment'],
  ['shptxt', 'text-box'],
  ['dptxbxtext', 'text-box'],
]);

/** Destinations that are marked optional but hold content. */
const TRANSPARENT = new Set(['shpinst', 'shppict', 'do', 'nesttableprops', 'moMath']);

/** Tables of definitions, index entries, and copies of content for older readers. */
const SKIPPED = new Set([
  'colortbl',
  'listtable',
  'listoverridetable',
  'revtbl',
  'filetbl',
  'xe',
  'tc',
  'tcn',
  'pn',
  'sp',
  'shprslt',
  'nonshppict',
  'nonesttables',
  'objclass',
  'objname',
]);

/** A bullet is one character, and often a letter in a symbol font. */
const BULLET = /^[^\d]$/u;

/** One run of paragraphs and tables: the body, a header, a note or a text box. */
export class Story implements Destination {
  readonly #flow: Flow;
  readonly #shared: Shared;
  readonly #tables: NestedTables;
  readonly #fields = new Fields();
  #label = '';

  constructor(flow: Flow, shared: Shared) {
    this.#flow = flow;
    this.#shared = shared;
    this.#tables = new NestedTables(flow);
  }

  enter(word: string, formatting: Formatting): Destination | undefined {
    if (SKIPPED.has(word)) return IGNORED;
    if (TRANSPARENT.has(word)) return within(this);
    const aside = ASIDES.get(word);
    if (aside) return this.#enterAside(aside, formatting);
    const fields = this.#fields;
    switch (word) {
      case 'field':
        fields.begin();
        return { ...within(this), close: (): void => fields.end() };
      case 'fldinst':
        return collecting((instruction) => {
          fields.absorb(instruction);
          fields.separate();
        });
      case 'listtext':
      case 'pntext':
        return collecting((label) => {
          this.#label = label.trim();
        });
      default:
        return unicodeAlternative(word, this) ?? this.#shared.enter(word, formatting);
    }
  }

  text(text: string, { bold, italic, deleted }: Formatting): void {
    if (!deleted) this.#flow.text(text, { bold, italic, href: this.#fields.href });
  }

  control(word: string, _: number | undefined, formatting: Formatting): void {
    const depth = formatting.paragraph.tableDepth ?? 0;
    if (word === 'par' || word === 'sect') this.#endParagraph(formatting, depth);
    else if (word === 'page' || word === 'column') {
      if (this.#flow.isInParagraph) this.text('\n', formatting);
    } else if (word === 'cell' || word === 'nestcell') {
      const cellDepth = word === 'cell' ? 1 : Math.max(depth, 2);
      this.#endParagraph(formatting, cellDepth);
      this.#tables.endCell(cellDepth);
    } else if (word === 'row') this.#tables.endRow(1);
    else if (word === 'nestrow') this.#tables.endRow(Math.max(depth, 2));
  }

  close(formatting: Formatting): void {
    this.#endParagraph(formatting, 0);
    this.#flow.finish();
  }

  #enterAside(kind: string, formatting: Formatting): Destination {
    formatting.paragraph = {};
    const story = new Story(this.#flow.aside(kind), this.#shared);
    const close = (last: Formatting): void => {
      story.close(last);
      // Between paragraphs, as a header is, there is no sentence to wait for.
      if (!this.#flow.isInParagraph) this.#flow.endParagraph();
    };
    return { ...within(story), close };
  }

  #endParagraph({ paragraph }: Formatting, tableDepth: number): void {
    const {
      style,
      outlineLevel = this.#shared.outlineLevels.get(style),
      listLevel = 0,
    } = paragraph;
    const marker = BULLET.test(this.#label)
      ? { list: { kind: 'ul', level: listLevel } as const }
      : { label: this.#label };
    this.#tables.enter(tableDepth);
    this.#flow.endParagraph({ heading: headingOf(outlineLevel), ...marker });
    this.#label = '';
  }
}
