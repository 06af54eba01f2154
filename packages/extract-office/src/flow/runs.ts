import { type Attributes, fromSymbolFont, isSymbolFont, type Output } from '@weblode/extract-core';

/** The part of `Output` that takes content. */
export type Writer = Pick<Output, 'start' | 'text' | 'end'>;

type Event =
  | string
  | null
  | ((writer: Writer) => void)
  | { readonly name: string; readonly attributes?: Attributes };

/** Holds content that a file stores in one place and shows in another. */
export class Recording implements Writer {
  readonly #events: Event[] = [];
  hasText = false;

  start(name: string, attributes?: Attributes): void {
    this.#events.push({ name, attributes });
  }

  text(text: string): void {
    this.#events.push(text);
    this.hasText ||= text !== '';
  }

  end(): void {
    this.#events.push(null);
  }

  /** Leaves room for what is not known until the recording is played. */
  defer(write: (writer: Writer) => void): void {
    this.#events.push(write);
  }

  playTo(writer: Writer): void {
    for (const event of this.#events) {
      if (event === null) writer.end();
      else if (typeof event === 'string') writer.text(event);
      else if (typeof event === 'function') event(writer);
      else writer.start(event.name, event.attributes);
    }
  }
}

export interface RunStyle {
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly struck?: boolean;
  readonly code?: boolean;
  /** Raised or lowered. Null puts text back on the line, whatever its style says. */
  readonly script?: 'sup' | 'sub' | null;
  /** In half-points: how far Word raises the text, and its size. */
  readonly shift?: number;
  readonly size?: number;
  readonly href?: string;
  /** Only a symbol font or a monospaced one matters. */
  readonly font?: string;
}

/** Text in one style. A line feed is a line break. */
export interface Run {
  text: string;
  readonly style: RunStyle;
  /** The element of a formula or of a note's mark. */
  readonly element?: readonly [name: string, attributes?: Attributes];
}

/** In half-points. Text that is moved less than this may only be being aligned. */
const LEAST_SHIFT = 6;
const USUAL_SIZE = 22;

export function scriptOf(shift: number): RunStyle['script'] {
  return shift > 0 ? 'sup' : shift < 0 ? 'sub' : null;
}

/** Text that Word moves is a script if it moves far, is smaller than the text before it, or parts two digits. */
function withShift(text: string, style: RunStyle, last: Run | undefined): RunStyle {
  const { shift, size = Number.POSITIVE_INFINITY, script } = style;
  if (!shift || script) return style;
  const before = last?.style;
  const isStep = Math.abs(shift - (before?.shift ?? 0)) > 1;
  const partsDigits = isStep && /^\d\d/.test(`${last?.text.at(-1)}${text}`);
  const isSmaller =
    before && (before.shift === shift ? before.script : size < 0.9 * (before.size ?? USUAL_SIZE));
  return Math.abs(shift) >= LEAST_SHIFT || isSmaller || partsDigits
    ? { ...style, script: scriptOf(shift) }
    : style;
}

/** As the binary formats number them. */
export const SCRIPTS = [null, 'sup', 'sub'] as const;

const MONOSPACED = /courier|consolas|menlo|monaco|lucida console|\b(?:mono|code)\b/i;

export function isMonospaced(font: string | undefined): boolean {
  return font !== undefined && MONOSPACED.test(font);
}

/** A font's name, if it tells on the text. */
export function tellingFont(font: string): string | undefined {
  return isSymbolFont(font) || isMonospaced(font) ? font : undefined;
}

/** Maps only the private codes, for formats that name a second font for those. */
export function fromPrivateCodes(font: string | undefined, text: string): string {
  return font ? text.replace(/[\uf020-\uf0ff]+/g, (codes) => fromSymbolFont(font, codes)) : text;
}

/** Adds text to a paragraph. Editors split words into runs, so neighbours of one style are joined. */
export function appendRun(runs: Run[], stored: string, given: RunStyle): void {
  const last = runs.at(-1);
  const style = withShift(stored, given, last);
  const text = style.font ? fromSymbolFont(style.font, stored) : stored;
  if (last && !last.element && looksAlike(last.style, style)) last.text += text;
  else runs.push({ text, style });
}

function looksAlike(a: RunStyle, b: RunStyle): boolean {
  const isSameFace = !a.bold === !b.bold && !a.italic === !b.italic && !a.code === !b.code;
  return (
    isSameFace &&
    !a.struck === !b.struck &&
    (a.script ?? null) === (b.script ?? null) &&
    a.href === b.href
  );
}

export function writeRuns(writer: Writer, runs: readonly Run[], withEmphasis: boolean): void {
  let openLink: string | undefined;
  for (const { text, style, element } of runs) {
    const { href, bold, italic, struck, script, code } = style;
    if (href !== openLink) {
      if (openLink) writer.end();
      if (href) writer.start('a', { href });
      openLink = href;
    }
    const names = [
      struck && 'del',
      withEmphasis && bold && 'b',
      withEmphasis && italic && 'i',
      script,
      code && 'code',
    ];
    for (const name of names) if (name) writer.start(name);
    if (element) writer.start(...element);
    writeWithBreaks(writer, text);
    if (element) writer.end();
    for (const name of names) if (name) writer.end();
  }
  if (openLink) writer.end();
}

export function writeWithBreaks(writer: Writer, text: string): void {
  let from = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', from)) {
    writer.text(text.slice(from, at));
    writer.start('br');
    writer.end();
    from = at + 1;
  }
  writer.text(text.slice(from));
}

export function writeEmptyCells(writer: Writer, count: number): void {
  for (let left = count; left > 0; left--) {
    writer.start('td');
    writer.end();
  }
}
