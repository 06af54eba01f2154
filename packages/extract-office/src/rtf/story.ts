import { Fields, valueOfField } from '../flow/fields.js';
import type { Flow } from '../flow/flow.js';
import { headingOf } from '../flow/named-styles.js';
import { NestedTables } from '../flow/nested-tables.js';
import { formulaOfOmml } from '../ooxml/math.js';
import { XmlNode } from '../package/xml-tree.js';
import type { CodePages } from './code-pages.js';
import {
  collecting,
  type Destination,
  type Formatting,
  IGNORED,
  parameters,
  unicodeAlternative,
  within,
} from './destination.js';
import { mathElement } from './embedded.js';
import type { Styles } from './header.js';

export interface Shared {
  readonly styles: Styles;
  readonly codePages: CodePages;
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
const TRANSPARENT = new Set(['shpinst', 'shppict', 'do', 'nesttableprops']);

/** Tables of definitions, index entries, and copies of content for older readers. */
const SKIPPED = new Set(
  `colortbl listtable listoverridetable revtbl filetbl xe tc tcn pn sp shprslt nonshppict
  nonesttables objclass objname`.split(/\s+/),
);

const [CHECK_BOX, DROP_DOWN] = [1, 2];

/** A bullet is one character, and often a letter in a symbol font. */
const BULLET = /^[^\d]$/u;

/** One run of paragraphs and tables: the body, a header, a note or a text box. */
export class Story implements Destination {
  readonly #flow: Flow;
  readonly #shared: Shared;
  readonly #tables: NestedTables;
  readonly #fields = new Fields();
  #label = '';
  /** Where the row begins, then where each cell ends. */
  #edges = [0];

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
        return {
          ...within(this),
          close: (last): void =>
            fields.end(last.deleted ? undefined : this.#flow, { ...last, font: undefined }),
        };
      case 'mmath':
      case 'moMath':
      case 'moMathPara': {
        const root = new XmlNode(`m:${word.slice(1)}`);
        return { ...mathElement(root), close: () => this.#flow.formula(formulaOfOmml(root)) };
      }
      case 'formfield':
        return this.#formField();
      case 'fldinst':
        return {
          ...collecting((instruction) => {
            fields.absorb(instruction);
            fields.separate();
          }),
          enter: (inner) => (inner === 'formfield' ? this.#formField() : undefined),
        };
      case 'listtext':
      case 'pntext':
        return collecting((label) => (this.#label = label.trim()));
      default:
        return unicodeAlternative(word, this) ?? this.#shared.enter(word, formatting);
    }
  }

  text(text: string, formatting: Formatting): void {
    const { bold, italic, struck, script, shift, size, deleted } = formatting;
    if (deleted) return;
    if (text) this.#fields.absorb('');
    const font = this.#shared.codePages.monospacedFontOf(formatting.font);
    this.#flow.text(text, {
      bold,
      italic,
      struck,
      script,
      shift,
      size,
      font,
      href: this.#fields.href,
    });
  }

  control(word: string, parameter: number | undefined, formatting: Formatting): void {
    const depth = formatting.paragraph.tableDepth ?? 0;
    if (word === 'par' || word === 'sect') this.#endParagraph(formatting, depth);
    else if (word === 'page' || word === 'column') {
      if (this.#flow.isInParagraph) this.text('\n', formatting);
    } else if (word === 'cell' || word === 'nestcell') {
      const cellDepth = word === 'cell' ? 1 : Math.max(depth, 2);
      this.#endParagraph(formatting, cellDepth);
      this.#tables.endCell(cellDepth);
    } else if (word === 'row') this.#tables.endRow(1, this.#edges);
    else if (word === 'nestrow') this.#tables.endRow(Math.max(depth, 2), this.#edges);
    else if (word === 'trowd') this.#edges = [0];
    else if (word === 'trleft') this.#edges[0] = parameter ?? 0;
    else if (word === 'cellx') this.#edges.push(parameter ?? 0);
  }

  close(formatting: Formatting): void {
    this.#endParagraph(formatting, 0);
    this.#flow.finish();
  }

  #formField(): Destination {
    const entries: string[] = [];
    const field = parameters((values) => {
      const [type, result, byDefault] = ['fftype', 'ffres', 'ffdefres'].map((word) =>
        values.get(word),
      );
      if (type === CHECK_BOX) this.#flow.text(valueOfField(result, byDefault));
      else if (type === DROP_DOWN)
        this.#fields.showByDefault(valueOfField(result, byDefault, entries));
    });
    const entry = (): Destination => collecting((text) => entries.push(text));
    return { ...field, enter: (word) => (word === 'ffl' ? entry() : undefined) };
  }

  #enterAside(kind: string, formatting: Formatting): Destination {
    formatting.paragraph = {};
    formatting.script = null;
    formatting.shift = 0;
    if (kind === 'footnote') return this.#note();
    return this.#inner(this.#flow.aside(kind));
  }

  /** An endnote is a footnote whose first word is `\ftnalt`, so its mark waits for that word. */
  #note(): Destination {
    let note: Destination | undefined;
    const begin = (word?: string): Destination => {
      const kind = word === 'ftnalt' ? 'endnote' : 'footnote';
      note ??= this.#inner(this.#flow.note(this.#flow.markNote(kind)));
      return note;
    };
    return {
      enter: (word, formatting) => begin(word).enter?.(word, formatting),
      control: (word, ...rest) => begin(word).control?.(word, ...rest),
      text: (...run) => begin().text?.(...run),
      close: (last) => begin().close?.(last),
    };
  }

  #inner(flow: Flow): Destination {
    const story = new Story(flow, this.#shared);
    const close = (last: Formatting): void => {
      story.close(last);
      // Between paragraphs, as a header is, there is no sentence to wait for.
      if (!this.#flow.isInParagraph) this.#flow.endParagraph();
    };
    return { ...within(story), close };
  }

  #endParagraph({ paragraph }: Formatting, tableDepth: number): void {
    const style = this.#shared.styles.get(paragraph.style);
    const { outlineLevel = style?.outlineLevel, listLevel = 0 } = paragraph;
    const isBullet = BULLET.test(this.#label);
    this.#tables.enter(tableDepth);
    this.#flow.endParagraph({
      heading: headingOf(outlineLevel),
      isCode: style?.isCode,
      namedPlace: style?.namedPlace,
      label: isBullet ? undefined : this.#label,
      list: this.#label ? { kind: isBullet ? 'ul' : 'ol', level: listLevel } : undefined,
    });
    this.#label = '';
  }
}
