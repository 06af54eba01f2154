import type { Attributes, Output } from '@weblode/extract-core';
import { type Box, boxAround, widthOf } from '../page/box.js';
import type { Font } from '../page/fonts.js';
import {
  changed,
  type Line,
  RIGHT_TO_LEFT,
  type Run,
  type Style,
  scriptOf,
  wouldFit,
} from '../page/line.js';
import type { Block } from './block.js';
import type { Footnotes } from './footnotes.js';
import type { Spellings } from './hyphens.js';
import { CONTENTS_ENTRY } from './patterns.js';

export interface Context {
  readonly spellings: Spellings;
  /** The font of the body. */
  readonly body: Font;
  readonly notes: Footnotes['marks'];
}

/** An inline element: its name, and the address of a link or the number of a note. */
type Mark = string;

/** A line to write on, of any length, with its label. It is no part of a name. */
const BLANK = /(?<!\S)([^\s_]*)_{6,}(?!\w)/g;
const UNSPACED = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]/;
/** In font sizes: the room to spare that shows a line was ended on purpose. */
const SPARE_ROOM = 3;
/** In font sizes. LaTeX's listings spread letters over a grid, which leaves less between tokens. */
const NARROWEST_CODE_SPACE = 0.21;
const MAX_INDENT = 200;

/** An element's start, some text, or null for an end. */
type Event = readonly [name: string, attributes?: Attributes] | string | null;

export function writeBlocks(blocks: readonly Block[], context: Context, output: Output): void {
  const events: Event[] = [];
  const inline = new InlineWriter(events);
  const add = (block: Block): void => {
    events.push([block.name, block.attributes]);
    if (block.label) events.push(['span', { class: 'item-label' }], `${block.label} `, null);
    if (block.name === 'pre') events.push(block.parts.map(typeOut).join('\n'));
    else writeText(block, inline, context);
    block.children.forEach(add);
    events.push(null);
  };
  blocks.forEach(add);
  events.forEach((event) => {
    if (event === null) output.end();
    else if (typeof event === 'string') output.text(event);
    else output.start(event[0], event[1]);
  });
}

/** Writes lines as running text: a word split at a line's end is mended, and a wrap is a space. */
function writeText({ name, parts }: Block, inline: InlineWriter, context: Context): void {
  const isHeading = name[0] === 'h';
  // Headings and cells are often bold or italic as a whole, which stresses nothing.
  const isPlain = isHeading || name === 'th' || name === 'td';
  for (let part = 0; part < parts.length; part++) {
    const lines = parts[part];
    const box = boxAround(lines);
    for (let i = 0; i < lines.length; i++) {
      writeLine(lines[i], isPlain, inline, context);
      const next = i + 1 < lines.length ? lines[i + 1] : parts.at(part + 1)?.at(0);
      const joint = next && jointOf(lines[i], next, box, context.spellings);
      if (joint === 'mend') inline.dropLastCharacter();
      else if (joint === 'break' && !isHeading) inline.lineBreak();
      else if (joint === 'space' || joint === 'break') inline.space();
    }
  }
  inline.finish();
}

function writeLine(line: Line, isPlain: boolean, inline: InlineWriter, context: Context): void {
  const runs = CONTENTS_ENTRY.test(line.text.slice(-20)) ? withShortLeader(line.runs) : line.runs;
  for (let i = 0; i < runs.length; ) {
    const { style, isSpaced } = runs[i];
    if (i > 0 && isSpaced) inline.space();
    let { text } = runs[i++];
    const notes = context.notes.get(style);
    if (notes) writeNoteMarks(text, notes, inline);
    else {
      for (; i < runs.length && runs[i].style === style; i++)
        text += runs[i].isSpaced ? ` ${runs[i].text}` : runs[i].text;
      inline.text(text, marksOf(style, line, isPlain, context));
    }
  }
}

function writeNoteMarks(
  text: string,
  notes: ReadonlyMap<string, string>,
  inline: InlineWriter,
): void {
  for (const label of text.split(',').filter(Boolean)) {
    const note = notes.get(label);
    inline.text(note ? `[${label}]` : label, [note ? `note ${note}` : 'sup']);
  }
}

/** The dots that lead to a page number become one ellipsis. */
function withShortLeader(runs: readonly Run[]): Run[] {
  const isDots = (run: Run | undefined): boolean => run !== undefined && /^[.·]+$/.test(run.text);
  return runs.flatMap((run, i) => {
    if (isDots(run)) return isDots(runs[i + 1]) ? [] : changed(run, { text: '…', isSpaced: true });
    return changed(run, {
      text: run.text
        .replace(/[.·]{4,}/, ' … ')
        .replace(/^\.+(?=\d+$)/, '')
        .trim(),
      isSpaced: run.isSpaced || isDots(runs[i - 1]),
    });
  });
}

/** From the outermost in. */
function marksOf(style: Style, line: Line, isPlain: boolean, { body }: Context): Mark[] {
  const { font, href, isStruck } = style;
  const script = scriptOf(style, line);
  const marks: Mark[] = href ? [`a ${href}`] : [];
  if (isStruck) marks.push('del');
  if (script) marks.push(script);
  else if (font.isMonospaced && !body.isMonospaced) marks.push('code');
  else if (!isPlain && !font.isMathematical) {
    if (font.isBold && !body.isBold) marks.push('b');
    if (font.isItalic && !body.isItalic) marks.push('i');
  }
  return marks;
}

function jointOf(
  line: Line,
  next: Line,
  box: Box,
  spellings: Spellings,
): 'mend' | 'tight' | 'space' | 'break' {
  const before = line.text;
  const lastWord = before.slice(before.lastIndexOf(' ') + 1);
  if (lastWord.endsWith('\u00ad')) return 'mend';
  if (/[-\u2010]$/.test(lastWord) && /[\p{L}\d].$/u.test(lastWord)) {
    if (/^(?:and|or|und|oder) /.test(next.text)) return 'space';
    return spellings.isOneWord(lastWord, next.text) ? 'mend' : 'tight';
  }
  const isUnspaced = UNSPACED.test(before.slice(-1)) && UNSPACED.test(next.text[0]);
  const room =
    (RIGHT_TO_LEFT.test(before) ? line.left - box.left : box.right - line.right) -
    SPARE_ROOM * line.size;
  if (isUnspaced ? room > 0 : wouldFit(next, room)) return 'break';
  return isUnspaced || splitsAddress(line, lastWord, next) ? 'tight' : 'space';
}

/** A URL or a path is broken after one of its signs, with no hyphen. */
function splitsAddress(line: Line, start: string, next: Line): boolean {
  if (!/[/_=?&.:]$/.test(start)) return false;
  const { style } = line.runs[line.runs.length - 1];
  const { style: nextStyle, text: rest } = next.runs[0];
  if (style.href && style.href === nextStyle.href)
    return style.href.includes(start.slice(-4) + rest[0]);
  const isUrl = /^[(<]?(?:https?:|ftp:|doi:|www\.)/.test(start);
  const isTyped = style.font.isMonospaced && nextStyle.font.isMonospaced;
  if (start.endsWith('.')) return isUrl && /^[a-z\d][\w-]*[./]|^\S*\w\//.test(rest);
  if (isTyped) return isUrl || /\w\/$/.test(start);
  return isUrl && (/[:=]$/.test(start) || /^\S*[/._=]\w/.test(rest));
}

/** Code keeps its lines, blank ones too, and its columns. */
function typeOut(lines: readonly Line[]): string {
  const { left } = boxAround(lines);
  const sample = lines[0].runs.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  const pitch = widthOf(sample) / sample.text.length || 1;
  return lines
    .map((line, i) => {
      let text = '';
      let end = left;
      for (const run of line.runs) {
        const gap = run.left - end;
        const isParted =
          text && run.isSpaced && (gap < 0 || gap > NARROWEST_CODE_SPACE * line.size);
        const spaces = Math.min(MAX_INDENT, Math.round(gap / pitch));
        text += ' '.repeat(Math.max(spaces, isParted ? 1 : 0)) + run.text;
        end = run.right;
      }
      return i > 0 && line.baseline - lines[i - 1].baseline > 1.9 * line.size ? `\n${text}` : text;
    })
    .join('\n');
}

/** Opens and closes inline elements as the marks change. A space at the edge of one stays outside it. */
class InlineWriter {
  readonly #events: Event[];
  #open: readonly Mark[] = [];
  #text = '';
  #space = '';

  constructor(events: Event[]) {
    this.#events = events;
  }

  text(text: string, marks: readonly Mark[]): void {
    if (marks.length + this.#open.length > 0) this.#change(marks);
    this.#text += this.#space + text;
    this.#space = '';
  }

  space(): void {
    this.#space = ' ';
  }

  dropLastCharacter(): void {
    this.#text = this.#text.slice(0, -1);
  }

  lineBreak(): void {
    this.finish();
    this.#events.push(['br'], null);
  }

  finish(): void {
    this.#space = '';
    if (this.#open.length > 0) this.#change([]);
    this.#flush();
  }

  #change(marks: readonly Mark[]): void {
    const open = this.#open;
    let kept = 0;
    while (kept < open.length && kept < marks.length && open[kept] === marks[kept]) kept++;
    if (kept < open.length) this.#flush();
    for (let i = kept; i < open.length; i++) this.#events.push(null);
    this.#text += this.#space;
    this.#space = '';
    if (kept < marks.length) this.#flush();
    for (let i = kept; i < marks.length; i++) this.#events.push(elementOf(marks[i]));
    this.#open = marks;
  }

  #flush(): void {
    const text = this.#text.replaceAll('\u00ad', '-');
    if (text) this.#events.push(text.includes('__') ? text.replace(BLANK, shortBlank) : text);
    this.#text = '';
  }
}

const shortBlank = (_: string, label: string): string => (label ? `${label} _____` : '_____');

function elementOf(mark: Mark): Event {
  if (mark.startsWith('a ')) return ['a', { href: mark.slice(2) }];
  return mark.startsWith('note ')
    ? ['a', { role: 'doc-noteref', 'data-note': mark.slice(5) }]
    : [mark];
}
