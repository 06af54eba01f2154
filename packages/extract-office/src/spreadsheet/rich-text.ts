// Shared strings are kept flat, so the few runs whose look changes their meaning are marked in the text.
import { fromSymbolFont } from '@weblode/extract-core';
import type { Run, RunStyle } from '../flow/runs.js';

/** A noncharacter, which Unicode keeps for such uses. A digit follows it, for the look of what follows that. */
const MARK = '\ufdd0';
const SCRIPTS = [null, 'sup', 'sub'] as const;

export function isPlain({ struck, script, font }: RunStyle): boolean {
  return !struck && !script && !font;
}

/** Makes one string of runs. */
export function joinRuns(runs: readonly Run[]): string {
  if (runs.every(({ style }) => isPlain(style))) return runs.map(({ text }) => text).join('');
  return runs.map(({ text, style }) => markRun(text, style)).join('');
}

/** Gives the look of a cell's font to the text that has none of its own. */
export function inFont(text: string, style: RunStyle | undefined): string {
  return !style || !text || isPlain(style) || text[0] === MARK ? text : markRun(text, style);
}

/** Undefined for a string with no marks. */
export function splitRuns(text: string): Run[] | undefined {
  if (text[0] !== MARK) return undefined;
  return text
    .split(MARK)
    .slice(1)
    .map((run) => {
      const look = Number(run[0]);
      return { text: run.slice(1), style: { struck: look % 2 === 1, script: SCRIPTS[look >> 1] } };
    });
}

function markRun(text: string, { struck, script = null, font = '' }: RunStyle): string {
  return (
    MARK + (2 * SCRIPTS.indexOf(script) + Number(Boolean(struck))) + fromSymbolFont(font, text)
  );
}
