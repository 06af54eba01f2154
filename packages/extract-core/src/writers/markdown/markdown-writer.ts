import { isBlock } from '@weblode/html-tree/nodes';
import type { Attributes } from '../../parser.js';
import { inertAddress } from '../links.js';
import { Blocks } from './blocks.js';
import { escapeAddress, escapeInline, escapeLineStarts } from './escape.js';
import { CODE, Line, type Mark } from './line.js';
import { Preformatted } from './preformatted.js';
import { Table } from './table.js';

/** What to do when an element ends. */
type Ending = (() => void) | null;

interface List {
  /** Null in a list of bullets. */
  nextNumber: number | null;
  isEmpty: boolean;
}

const marked = (names: string, mark: Mark): [string, Mark][] =>
  names.split(' ').map((name) => [name, mark]);
const MARKS = new Map([
  ...marked('b strong', { open: '**', close: '**' }),
  ...marked('i em', { open: '*', close: '*' }),
  ...marked('s del strike', { open: '~~', close: '~~' }),
  ...marked('code kbd samp tt', CODE),
]);

/** Writes CommonMark with GitHub's tables. Text is escaped, so it never turns into markup. */
export class MarkdownWriter {
  readonly #blocks = new Blocks();
  readonly #line = new Line();
  readonly #endings: Ending[] = [];
  readonly #lists: List[] = [];
  #table: Table | null = null;
  #preformatted: Preformatted | null = null;
  /** A cell or a heading must stay on one line, so the blocks inside it are flattened. */
  #isOneLine = false;

  start(name: string, attributes: Attributes): void {
    this.#endings.push(this.#open(name, attributes));
  }

  text(text: string): void {
    (this.#preformatted ?? this.#line).text(text);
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

  #open(name: string, attributes: Attributes): Ending {
    if (this.#preformatted) {
      if (name === 'br') this.#preformatted.text('\n');
      return null;
    }
    if (!isBlock(name)) return this.#openInline(name, attributes);
    if (this.#isOneLine) {
      this.#line.breakLine();
      return () => this.#line.breakLine();
    }
    this.#endParagraph();
    const ending = this.#openBlock(name, attributes);
    return () => {
      if (!this.#isOneLine) this.#endParagraph();
      ending?.();
    };
  }

  #openInline(name: string, { href, src, alt = '' }: Attributes): Ending {
    if (name === 'br') this.#line.breakLine();
    if (name === 'img') this.#addImage(alt.replace(/\s+/g, ' '), inertAddress(src));
    const target = name === 'a' && inertAddress(href);
    const mark = target ? { open: '[', close: `](${escapeAddress(target)})` } : MARKS.get(name);
    return mark && this.#line.enter(mark) ? () => this.#line.leave() : null;
  }

  #addImage(description: string, address: string | null): void {
    if (address) this.#line.markup(`![${escapeInline(description)}](${escapeAddress(address)})`);
    else this.#line.text(description);
  }

  #openBlock(name: string, attributes: Attributes): Ending {
    const table = this.#table;
    if (table && name === 'tr') return () => table.endRow();
    if (table && (name === 'td' || name === 'th')) {
      return this.#openOneLine((cell) => table.addCell(cell, attributes));
    }
    if (/^h[1-6]$/.test(name)) return this.#openOneLine((text) => this.#addHeading(name, text));
    if (name === 'table' && attributes.role !== 'presentation') return this.#openTable();
    if (name === 'ul' || name === 'ol') return this.#openList(name, attributes);
    if (name === 'li') return this.#openItem();
    if (name === 'blockquote') return this.#openContainer('> ', '> ');
    if (name === 'pre') return this.#openPreformatted(attributes);
    if (name === 'hr') this.#blocks.add('***');
    return null;
  }

  #openOneLine(use: (markdown: string) => void): Ending {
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

  #openList(name: string, { start = '' }: Attributes): Ending {
    const first = /^\d{1,8}$/.test(start) ? Number(start) : 1;
    this.#lists.push({ nextNumber: name === 'ol' ? first : null, isEmpty: true });
    return () => {
      this.#lists.pop();
      this.#blocks.setTight(false);
    };
  }

  #openItem(): Ending {
    const list = this.#lists.at(-1) ?? { nextNumber: null, isEmpty: true };
    const marker = list.nextNumber === null ? '- ' : `${list.nextNumber++}. `;
    // Only these markers may interrupt the paragraph of an outer item.
    const interrupts = this.#lists.length > 1 && /^(?:-|1\.)/.test(marker);
    this.#blocks.setTight(!list.isEmpty || interrupts);
    list.isEmpty = false;
    return this.#openContainer(marker, ' '.repeat(marker.length));
  }

  #openContainer(marker: string, indent: string): Ending {
    this.#blocks.enter(marker, indent);
    return () => this.#blocks.leave();
  }

  #openPreformatted(attributes: Attributes): Ending {
    this.#preformatted = new Preformatted(this.#blocks, attributes.class);
    return () => {
      this.#preformatted?.finish();
      this.#preformatted = null;
    };
  }

  #endParagraph(): void {
    const paragraph = this.#line.take();
    if (paragraph) this.#blocks.add(escapeLineStarts(paragraph).replaceAll('\n', '  \n'));
  }
}
