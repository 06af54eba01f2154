// What the fonts and number formats of a workbook make of its cells. Shared strings are kept flat,
// so the few runs whose look changes their meaning are marked in the text.

import { fromSymbolFont, isSymbolFont } from '@weblode/extract-core';
import { type Run, type RunStyle, SCRIPTS } from '../flow/runs.js';
import { builtinFormat, compileFormat, type NumberFormat } from './number-format.js';

/** A noncharacter, which Unicode keeps for such uses. A digit follows it, for the look of what follows that. */
export const MARK = '\ufdd0';

/** The style sheet of xls, xlsb and xlsx, whose cells name their style by number. */
export class CellStyles {
  /** The workbook's own formats, by id. */
  readonly codes = new Map<number, string | undefined>();
  readonly fonts: RunStyle[] = [];
  readonly styles: { readonly format: number; readonly font?: number }[] = [];
  date1904 = false;
  readonly #compiled = new Map<number, NumberFormat>();

  addFont(isStruck: number, script: number, name: string): void {
    const font = isSymbolFont(name) ? name : undefined;
    this.fonts.push({ struck: isStruck !== 0, script: SCRIPTS[script], font });
  }

  /** A value as a cell of that style shows it. Its font gives its look to text that has none of its own. */
  show(value: string | number, style: number): string {
    const { format = 0, font = -1 } = this.styles[style] ?? {};
    const text = typeof value === 'number' ? this.#formatOf(format)(value) : value;
    const look = font < 0 ? undefined : this.fonts[font];
    return !look || !text || isPlain(look) || text[0] === MARK ? text : markRun(text, look);
  }

  /** Cuts a string where its font changes. Text before the first change has the font of its cell. */
  runsOf(text: string, changes: readonly (readonly [from: number, font: number])[]): Run[] {
    const runs: Run[] = [];
    let [start, style]: [number, RunStyle] = [0, {}];
    for (const [end, font] of [...changes, [text.length, -1]]) {
      if (end > start) runs.push({ text: text.slice(start, end), style });
      [start, style] = [Math.max(start, end), this.fonts[font] ?? {}];
    }
    return runs;
  }

  #formatOf(id: number): NumberFormat {
    const known = this.#compiled.get(id);
    if (known) return known;
    const format = compileFormat(this.codes.get(id) ?? builtinFormat(id), this);
    this.#compiled.set(id, format);
    return format;
  }
}

/** Makes one string of runs. */
export function joinRuns(runs: readonly Run[]): string {
  if (runs.every(({ style }) => isPlain(style))) return runs.map(({ text }) => text).join('');
  return runs.map(({ text, style }) => markRun(text, style)).join('');
}

function isPlain({ struck, script, font }: RunStyle): boolean {
  return !struck && !script && !font;
}

function markRun(text: string, { struck, script = null, font = '' }: RunStyle): string {
  return (
    MARK + (2 * SCRIPTS.indexOf(script) + Number(Boolean(struck))) + fromSymbolFont(font, text)
  );
}

/** Undoes `joinRuns`, for a string that starts with a mark. */
export function splitRuns(text: string): Run[] {
  const [, ...runs] = text.split(MARK);
  return runs.map((run) => {
    const look = Number(run[0]);
    return { text: run.slice(1), style: { struck: look % 2 === 1, script: SCRIPTS[look >> 1] } };
  });
}

const ERRORS: Readonly<Record<number, string>> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
  42: '#N/A',
};
const DOUBLE = new DataView(new ArrayBuffer(8));

export function logicalText(value: number, isError: boolean): string {
  if (isError) return ERRORS[value] ?? '#N/A';
  return value ? 'TRUE' : 'FALSE';
}

/** An RkNumber: an integer or the top 30 bits of a double, perhaps in hundredths. */
export function unpackNumber(packed: number): number {
  DOUBLE.setInt32(0, packed & ~3);
  const value = packed & 2 ? packed >> 2 : DOUBLE.getFloat64(0);
  return packed & 1 ? value / 100 : value;
}
