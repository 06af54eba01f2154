// Lines as running text: a word split at a line's end is mended, and a wrap is a space.
import { type Box, boxAround } from '../page/box.js';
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

/** Text that is all in the same inline elements. */
export interface Span {
  /** What parts it from the span before: nothing, a space or a line break. */
  readonly gap: Gap;
  text: string;
  /** A bit for each of `MARKS`. */
  readonly marks: number;
  /** The address of its link, or the name of the note that it refers to. */
  readonly target: string | null;
}

type Gap = '' | ' ' | '\n';

/** From the outermost in. */
export const MARKS = ['note', 'a', 'del', 'sup', 'sub', 'code', 'b', 'i'] as const;
const [NOTE, LINK, STRUCK, RAISED, LOWERED, CODE, BOLD, ITALIC] = MARKS.map((_, i) => 1 << i);

const UNSPACED = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]/;
/** In font sizes: the room to spare that shows a line was ended on purpose. */
const SPARE_ROOM = 3;

export function spansOf({ name, parts }: Block, context: Context): Span[] {
  const isHeading = name[0] === 'h';
  // Headings and cells are often bold or italic as a whole, which stresses nothing.
  const unmarked =
    faceOf(context.body) | (isHeading || name === 'th' || name === 'td' ? BOLD | ITALIC : 0);
  const spans: Span[] = [];
  let gap: Gap = '';
  for (let part = 0; part < parts.length; part++) {
    const lines = parts[part];
    const box = boxAround(lines);
    for (let i = 0; i < lines.length; i++) {
      const line = lines[i];
      addLine(spans, gap, line, unmarked, context.notes);
      const next = lines.at(i + 1) ?? parts.at(part + 1)?.at(0);
      const joint = next ? jointOf(line, next, box, context.spellings) : '';
      const last = spans[spans.length - 1];
      if (joint === 'mend') last.text = last.text.slice(0, -1);
      gap = joint === 'mend' ? '' : isHeading && joint ? ' ' : joint;
    }
  }
  return spans;
}

function addLine(
  spans: Span[],
  gap: Gap,
  line: Line,
  unmarked: number,
  notes: Context['notes'],
): void {
  const runs = CONTENTS_ENTRY.test(line.text.slice(-30)) ? withShortLeader(line.runs) : line.runs;
  for (let i = 0; i < runs.length; i++) {
    const { text, style, isSpaced } = runs[i];
    const before = i === 0 ? gap : isSpaced ? ' ' : '';
    const marks = marksOf(style, line, unmarked);
    const labels = notes.get(style);
    const last = spans.at(-1);
    if (labels) spans.push(...noteSpans(before, text, labels));
    else if (last?.marks === marks && last.target === style.href && before !== '\n')
      last.text += before + text;
    else spans.push({ gap: before, text, marks, target: style.href });
  }
}

function noteSpans(gap: Gap, text: string, notes: ReadonlyMap<string, string>): Span[] {
  return text
    .split(',')
    .filter(Boolean)
    .map((label, i) => ({
      gap: i === 0 ? gap : '',
      text: notes.has(label) ? `[${label}]` : label,
      marks: notes.has(label) ? NOTE : RAISED,
      target: notes.get(label) ?? null,
    }));
}

function faceOf({ isMonospaced, isBold, isItalic }: Font): number {
  return Number(isMonospaced) * CODE + Number(isBold) * BOLD + Number(isItalic) * ITALIC;
}

function marksOf(style: Style, line: Line, unmarked: number): number {
  const outer = Number(style.href !== null) * LINK + Number(style.isStruck) * STRUCK;
  const script = scriptOf(style, line);
  const face = faceOf(style.font) & ~unmarked;
  if (script) return outer + (script === 'sup' ? RAISED : LOWERED);
  return outer + (face & CODE || (style.font.isMathematical ? 0 : face));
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

function jointOf(line: Line, next: Line, box: Box, spellings: Spellings): Gap | 'mend' {
  const before = line.text;
  const lastWord = before.slice(before.lastIndexOf(' ') + 1);
  if (lastWord.endsWith('\u00ad')) return 'mend';
  if (/[-\u2010]$/.test(lastWord) && /[\p{L}\d].$/u.test(lastWord)) {
    if (/^(?:and|or|und|oder) /.test(next.text)) return ' ';
    return spellings.isOneWord(lastWord, next.text) ? 'mend' : '';
  }
  const isUnspaced = UNSPACED.test(before.slice(-1)) && UNSPACED.test(next.text[0]);
  const room =
    (RIGHT_TO_LEFT.test(before) ? line.left - box.left : box.right - line.right) -
    SPARE_ROOM * line.size;
  if (isUnspaced ? room > 0 : wouldFit(next, room)) return '\n';
  return isUnspaced || splitsAddress(line, lastWord, next) ? '' : ' ';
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
