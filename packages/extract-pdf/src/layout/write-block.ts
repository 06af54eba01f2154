import type { Attributes, Output } from '@weblode/extract-core';
import { boxAround, widthOf } from '../page/box.js';
import type { Line } from '../page/line.js';
import type { Block } from './block.js';
import { type Context, MARKS, type Span, spansOf } from './spans.js';

/** An element's start, some text, or null for an end. */
type Event = readonly [name: string, attributes?: Attributes] | string | null;

/** A line to write on, of any length, with its label. It is no part of a name. */
const BLANK = /(?<!\S)([^\s_]*)_{6,}(?!\w)/g;
/** In font sizes. LaTeX's listings spread letters over a grid, which leaves less between tokens. */
const NARROWEST_CODE_SPACE = 0.21;
const MAX_INDENT = 200;
/** For each combination of marks. */
const NAMES = Array.from({ length: 1 << MARKS.length }, (_, marks) =>
  MARKS.filter((_, i) => marks & (1 << i)),
);
const PLAIN: Span = { gap: '', text: '', marks: 0, target: null };

export function writeBlocks(blocks: readonly Block[], context: Context, output: Output): void {
  const events: Event[] = [];
  const add = (block: Block): void => {
    events.push([block.name, block.attributes]);
    if (block.label) events.push(['span', { class: 'item-label' }], `${block.label} `, null);
    if (block.name === 'pre') events.push(block.parts.map(typeOut).join('\n'));
    else addSpans(spansOf(block, context), events);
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

/** Closes and opens inline elements as the marks change. A space at the edge of one stays outside it. */
function addSpans(spans: readonly Span[], events: Event[]): void {
  let open = NAMES[0];
  for (let at = 0; at <= spans.length; at++) {
    const { gap, text, marks, target } = at < spans.length ? spans[at] : PLAIN;
    const wanted = NAMES[marks];
    const mayStay = at > 0 && gap !== '\n' && target === spans[at - 1].target;
    let kept = 0;
    while (mayStay && kept < Math.min(open.length, wanted.length) && open[kept] === wanted[kept])
      kept++;
    for (let i = kept; i < open.length; i++) events.push(null);
    if (gap === '\n') events.push(['br'], null);
    else if (gap) events.push(gap);
    for (let i = kept; i < wanted.length; i++) events.push(startOf(wanted[i], target ?? ''));
    if (text) events.push(/__|\u00ad/.test(text) ? tidied(text) : text);
    open = wanted;
  }
}

function startOf(name: string, target: string): Event {
  if (name === 'note') return ['a', { role: 'doc-noteref', 'data-note': target }];
  return [name, name === 'a' ? { href: target } : undefined];
}

function tidied(text: string): string {
  return text
    .replaceAll('\u00ad', '-')
    .replace(BLANK, (_, label) => (label ? `${label} _____` : '_____'));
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
