import { isBlock } from '@weblode/html-tree/nodes';
import type { Attributes } from '../../parser.js';
import { inertAddress } from '../addresses.js';
import { Blocks, type Item, List, setLabel } from './blocks.js';
import { escapeAddress, escapeFormula, escapeInline, escapeLineStarts } from './escape.js';
import { Line, type Mark } from './line.js';
import { Preformatted } from './preformatted.js';
import { Table } from './table.js';

/** What to do when an element ends. */
type Ending = (() => void) | null;

const marked = (names: string, mark: Mark): [string, Mark][] =>
  names.split(' ').map((name) => [name, mark]);
const MARKS = new Map([
  ...marked('b strong', { open: '**', close: '**', tag: 'strong' }),
  ...marked('i em', { open: '*', close: '*', tag: 'em' }),
  ...marked('s del strike', { open: '~~', close: '~~', tag: 'del' }),
  ...marked('sup', { open: '<sup>', close: '</sup>' }),
  ...marked('sub', { open: '<sub>', close: '</sub>' }),
]);
const CODE = new Set(['code', 'kbd', 'samp', 'tt']);
const TASK = /^(?:(☐)|[☒☑])\s+(?=\S)/;

/** Writes each element as the Markdown that is nearest to it. */
export class MarkdownRenderer {
  readonly #blocks = new Blocks();
  readonly #line = new Line();
  readonly #endings: Ending[] = [];
  readonly #lists: List[] = [];
  /** The item that has no text yet. */
  #newItem: Item | undefined;
  #isInNote = false;
  #table: Table | null = null;
  #preformatted: Preformatted | null = null;
  /** The text of a formula, a label or a mark, which is written when it is whole. */
  #gathered: string | null = null;
  /** A cell or a heading must stay on one line, so the blocks inside it are flattened. */
  #isOneLine = false;
  #keepsLines = false;

  start(name: string, attributes: Attributes = {}): void {
    this.#endings.push(this.#open(name, attributes));
  }

  text(text: string): void {
    if (this.#gathered !== null) this.#gathered += text;
    else if (this.#preformatted) this.#preformatted.text(text);
    else if (!this.#keepsLines) this.#addText(text);
    else {
      for (const [at, line] of text.split('\n').entries()) {
        if (at > 0) this.#line.breakLine();
        this.#addText(line);
      }
    }
  }

  end(): void {
    this.#endings.pop()?.();
  }

  take(): string {
    return this.#blocks.take();
  }

  finish(): void {
    while (this.#endings.length > 0) this.end();
    this.#endParagraph();
  }

  #addText(text: string): void {
    if (this.#newItem && text.trim()) this.#beginItem();
    this.#line.text(text);
  }

  #addMarkup(markdown: string): void {
    this.#beginItem();
    this.#line.markup(markdown);
  }

  #beginItem(): void {
    const item = this.#newItem;
    this.#newItem = undefined;
    if (!item) return;
    const label = item.label || (this.#isOneLine ? item.marker.replace('-', '•') : '');
    if (label) this.#line.label(label.trim());
  }

  #open(name: string, attributes: Attributes): Ending {
    if (this.#gathered !== null) return null;
    if (this.#preformatted) return this.#preformatted.open(name);
    if (!isBlock(name)) return this.#openInline(name, attributes);
    if (this.#isOneLine) return this.#openFlattened(name, attributes);
    this.#endParagraph();
    const ending = this.#openBlock(name, attributes);
    return () => {
      if (!this.#isOneLine) this.#endParagraph();
      ending?.();
    };
  }

  #openInline(name: string, attributes: Attributes): Ending {
    const line = this.#line;
    if (name === 'br') line.breakLine();
    else if (name === 'img') this.#addImage(attributes);
    else if (name === 'math') return this.#gather((latex) => this.#addFormula(latex));
    else if (attributes.class === 'item-label')
      return this.#gather((label) => this.#addLabel(label));
    else if (CODE.has(name)) {
      line.enterCode();
      return () => line.leaveCode();
    }
    const note = attributes.role === 'doc-noteref' && noteOf(attributes);
    if (note) return this.#gather(() => this.#addMarkup(note));
    const target = name === 'a' && inertAddress(attributes.href);
    const mark = target ? { open: '[', close: `](${escapeAddress(target)})` } : MARKS.get(name);
    return mark && line.enter(mark) ? () => line.leave() : null;
  }

  #gather(use: (text: string) => void): Ending {
    this.#gathered = '';
    return () => {
      const text = this.#gathered?.trim() ?? '';
      this.#gathered = null;
      use(text);
    };
  }

  #addImage({ src, alt = '', width, height }: Attributes): void {
    const description = alt.replace(/\s+/g, ' ').trim();
    const address = inertAddress(src);
    const isSpacer = !description && (/^[01]$/.test(width) || /^[01]$/.test(height));
    if (!address || isSpacer) this.#addText(description);
    else this.#addMarkup(`![${escapeInline(description)}](${escapeAddress(address)})`);
  }

  #addFormula(latex: string): void {
    if (/^\$.+\$$/s.test(latex)) this.#addMarkup(escapeFormula(latex));
    else this.#addText(latex);
  }

  #addLabel(label: string): void {
    if (this.#newItem) setLabel(this.#newItem, label);
    else if (!this.#isInNote) this.#addText(`${label} `);
  }

  #openBlock(name: string, attributes: Attributes): Ending {
    const table = this.#table;
    if (table && name === 'tr') return () => table.endRow();
    if (table && (name === 'thead' || name === 'tbody' || name === 'tfoot')) {
      table.isInFooter = name === 'tfoot';
      return () => table.endGroup();
    }
    if (table && (name === 'td' || name === 'th')) {
      return this.#openOneLine((cell) => table.addCell(cell, attributes));
    }
    if (/^h[1-6]$/.test(name)) return this.#openOneLine((text) => this.#addHeading(name, text));
    const note = attributes.role === 'doc-footnote' && noteOf(attributes);
    if (note) return this.#openNote(note);
    switch (name) {
      case 'table':
        return this.#openTable();
      case 'ul':
      case 'ol':
      case 'dl':
        return this.#openList(name, attributes);
      case 'li':
      case 'dt':
        return this.#openItem(attributes);
      case 'dd':
        return this.#resumeItem();
      case 'blockquote':
        this.#blocks.enter({ marker: '> ', indent: '> ' });
        return () => this.#blocks.leave();
      case 'pre':
        return this.#openPreformatted(attributes);
      case 'hr':
        this.#blocks.add('***');
    }
    return null;
  }

  /** Blocks become lines. Items keep their labels, code its breaks, and an inner table its rows. */
  #openFlattened(name: string, attributes: Attributes): Ending {
    const line = this.#line;
    if (name === 'td' || name === 'th') return () => line.breakCell();
    if (name === 'p' || name === 'div') {
      line.breakParagraph();
      return () => line.breakParagraph();
    }
    line.breakLine();
    let ending: Ending = null;
    if (name === 'ul' || name === 'ol') {
      this.#lists.push(new List(name, attributes));
      ending = () => this.#lists.pop();
    } else if (name === 'li') {
      this.#newItem = this.#lists.at(-1)?.nextItem(attributes);
      ending = () => {
        this.#newItem = undefined;
      };
    } else if (name === 'pre') {
      line.enterCode();
      this.#keepsLines = true;
      ending = () => {
        line.leaveCode();
        this.#keepsLines = false;
      };
    }
    return () => {
      ending?.();
      line.breakLine();
    };
  }

  #openOneLine(use: (markdown: string) => void): Ending {
    // An item that begins with a heading or a table has its marker outside them.
    if (this.#newItem?.label) this.#beginItem();
    this.#newItem = undefined;
    this.#isOneLine = true;
    return () => {
      this.#isOneLine = false;
      use(this.#line.take());
    };
  }

  #addHeading(name: string, markdown: string): void {
    const text = markdown.replaceAll('\n', ' ').replace(/(^| )(#+)$/, '$1\\$2');
    if (text) this.#blocks.add(`${'#'.repeat(Number(name[1]))} ${text}`);
  }

  #openTable(): Ending {
    const outer = this.#table;
    const table = new Table(this.#blocks);
    this.#table = table;
    return () => {
      table.finish();
      this.#table = outer;
    };
  }

  #openList(name: string, attributes: Attributes): Ending {
    // Editors put a sub-list after its item, not in it.
    const leaveItem = this.#resumeItem();
    this.#lists.push(new List(name, attributes));
    return () => {
      this.#lists.pop();
      leaveItem?.();
    };
  }

  #openItem(attributes: Attributes): Ending {
    const list = this.#lists.at(-1) ?? new List('ul', {});
    this.#newItem = list.nextItem(attributes);
    return this.#enterItem(list, this.#newItem);
  }

  #resumeItem(): Ending {
    const list = this.#lists.at(-1);
    return list?.last && !list.isInItem && this.#blocks.endsIn(list.last)
      ? this.#enterItem(list, list.last)
      : null;
  }

  #enterItem(list: List, item: Item): Ending {
    list.isInItem = true;
    this.#blocks.enter(item);
    return () => {
      list.isInItem = false;
      this.#newItem = undefined;
      this.#blocks.leave();
    };
  }

  #openNote(mark: string): Ending {
    this.#isInNote = true;
    this.#blocks.enter({ marker: `${mark}: `, indent: '    ' });
    return () => {
      this.#isInNote = false;
      this.#blocks.leave();
    };
  }

  #openPreformatted(attributes: Attributes): Ending {
    this.#beginItem();
    this.#endParagraph();
    this.#preformatted = new Preformatted(this.#blocks, attributes);
    return () => {
      this.#preformatted?.finish();
      this.#preformatted = null;
    };
  }

  #endParagraph(): void {
    const line = this.#line.take();
    if (!line) return;
    let paragraph = escapeLineStarts(line).replaceAll('\n', '  \n');
    if (this.#blocks.isAtItemStart)
      paragraph = paragraph.replace(TASK, (_, isOpen) => (isOpen ? '[ ] ' : '[x] '));
    this.#blocks.add(paragraph);
  }
}

function noteOf(attributes: Attributes): string | undefined {
  const id = attributes['data-note'];
  return id ? `[^${id.replace(/[^\p{L}\p{N}*†‡§-]/gu, '-')}]` : undefined;
}
