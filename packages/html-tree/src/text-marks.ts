import type { TextLayout } from './text-layout.js';

export type Script = 'sup' | 'sub';

const ORDINAL = /^(?:st|nd|rd|th|e|er|re|ère|ème|nde?|[oa]s?)$/;
const ABBREVIATION = /^(?:me|lle|gr|TM|SM)$/;
/** Brackets, daggers and the like set themselves apart. */
const STARTS_AS_VALUE = /^(?:[\p{L}\p{N}]|[-+−–±.(].)|^[-+−]$/u;
const ONE_VALUE = /^[-+−–]?[\p{L}\p{N}.,]*[-+−]?$|^\(.*\)$/u;

/**
 * Spells raised or lowered text so that it joins no number: `10^8`, `2^(n+1)`, `101_2` and `x_i`,
 * but `1st`, `H2O` and `[3]` as people type them. `before` is the character that it touches.
 */
export function spellScript(script: Script, text: string, before: string): string {
  if (!before || !STARTS_AS_VALUE.test(text)) return text;
  const followsDigit = /\d/.test(before);
  const isTyped =
    script === 'sup'
      ? ABBREVIATION.test(text) || (followsDigit && ORDINAL.test(text)) || /[([/]/.test(before)
      : !followsDigit && /^\d+$/.test(text);
  if (isTyped) return text;
  return (script === 'sup' ? '^' : '_') + (ONE_VALUE.test(text) ? text : `(${text})`);
}

/** Spells a script with the white space around it, and parts it from the `next` text if they would join. */
export function spellHeld(script: Script, held: string, touching: string, next: string): string {
  const core = held.trim();
  const spelt = core && spellScript(script, core, held.startsWith(core) ? touching : '');
  const joinsNext =
    (/\d$/.test(held) && /^\d/.test(next)) ||
    (spelt !== core &&
      /[\p{L}\d]$/u.test(spelt) &&
      held.endsWith(core) &&
      /^[\p{L}\d]/u.test(next));
  return held.replace(core, () => spelt) + (joinsNext ? ' ' : '');
}

/** Marks the text that is raised, lowered or struck out, on its way to a layout. */
export class TextMarks {
  readonly #layout: TextLayout;
  /** The outermost that is open. */
  #script: Script = 'sup';
  #scriptDepth = 0;
  #struckDepth = 0;
  #isStrikeOpen = false;
  /** Editors cut a script into several elements, so it is held until other text comes. */
  #held = '';
  #heldScript: Script = 'sup';
  #isHeldVerbatim = false;

  constructor(layout: TextLayout) {
    this.#layout = layout;
  }

  /** Whether some text has not yet reached the layout. */
  get isHolding(): boolean {
    return this.#held !== '';
  }

  start(name: string): void {
    if (name === 'sup' || name === 'sub') {
      if (this.#scriptDepth++ === 0) this.#script = name;
      else if (this.#held) this.#held += name === 'sup' ? '^' : '_';
    } else if (isStrike(name)) this.#struckDepth++;
  }

  end(name: string): void {
    if (name === 'sup' || name === 'sub') this.#scriptDepth = Math.max(this.#scriptDepth - 1, 0);
    else if (isStrike(name)) this.#struckDepth--;
  }

  /** Whether text needs marking, or some marks have yet to be settled. */
  get isActive(): boolean {
    return this.#scriptDepth + this.#struckDepth !== 0 || this.#held !== '' || this.#isStrikeOpen;
  }

  text(text: string, isVerbatim: boolean): void {
    const script = this.#scriptDepth > 0 ? this.#script : undefined;
    if (this.#held && script !== this.#heldScript) this.#release(script ? '' : text);
    if (this.#struckDepth > 0 !== this.#isStrikeOpen && text.trim() !== '') {
      this.#release('');
      if (this.#isStrikeOpen) this.settle();
      else {
        const indent = text.length - text.trimStart().length;
        this.#layout.write(`${text.slice(0, indent)}~~`, isVerbatim);
        this.#isStrikeOpen = true;
        this.text(text.slice(indent), isVerbatim);
        return;
      }
    }
    if (!script) {
      this.#layout.write(text, isVerbatim);
      return;
    }
    this.#held += text;
    this.#heldScript = script;
    this.#isHeldVerbatim = isVerbatim;
  }

  /** Closes the marks, as a line or a cell ends. */
  settle(): void {
    if (this.#held) this.#release('');
    if (this.#isStrikeOpen) this.#layout.attach('~~');
    this.#isStrikeOpen = false;
  }

  #release(next: string): void {
    const spelt = spellHeld(this.#heldScript, this.#held, this.#layout.touching, next);
    this.#held = '';
    this.#layout.write(spelt, this.#isHeldVerbatim);
  }
}

export function isMark(name: string): boolean {
  return name === 'sup' || name === 'sub' || isStrike(name);
}

export function isStrike(name: string): boolean {
  return name === 'del' || name === 's' || name === 'strike';
}
