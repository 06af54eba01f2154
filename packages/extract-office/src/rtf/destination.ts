import type { RunStyle } from '../flow/runs.js';

/** The formatting in force. A group starts with a copy of its parent's. */
export interface Formatting {
  /** Undefined for the default font, and null for text in none, such as the title. */
  font?: number | null;
  bold?: boolean;
  italic?: boolean;
  struck?: boolean;
  script?: RunStyle['script'];
  shift?: number;
  size?: number;
  deleted?: boolean;
  paragraph: ParagraphFormatting;
}

/** Never changed in place, since groups share it. */
export interface ParagraphFormatting {
  readonly style?: number;
  readonly outlineLevel?: number;
  readonly listLevel?: number;
  readonly tableDepth?: number;
}

/** Where a group's content goes. RTF calls this a destination. */
export interface Destination {
  /** Gives the destination that a word starts, if it starts one. */
  enter?(word: string, formatting: Formatting): Destination | undefined;
  control?(word: string, parameter: number | undefined, formatting: Formatting): void;
  text?(text: string, formatting: Formatting): void;
  /** Takes the place of `text` where the content is hexadecimal or binary data. */
  data?(bytes: Uint8Array, isBinary: boolean): void;
  close?(formatting: Formatting): void;
}

export const IGNORED: Destination = {};

/** A destination that gives `take` all its text at the end. */
export function collecting(take: (text: string) => void): Destination {
  let collected = '';
  return {
    text(text: string): void {
      collected += text;
    },
    close: (): void => take(collected),
  };
}

/** A destination that gives `take` the parameters of its control words at the end. */
export function parameters(take: (values: Map<string, number | undefined>) => void): Destination {
  const values = new Map<string, number | undefined>();
  return { control: (word, value) => values.set(word, value), close: () => take(values) };
}

/** `\upr` holds its content twice: in the code page, which is skipped, then under `\ud` in Unicode. */
export function unicodeAlternative(
  word: string,
  destination: Destination,
): Destination | undefined {
  if (word !== 'upr') return undefined;
  return { enter: (inner: string) => (inner === 'ud' ? within(destination) : undefined) };
}

/** Carries on with a destination in an inner group, whose end must not close it. */
export function within(destination: Destination): Destination {
  return {
    enter: destination.enter?.bind(destination),
    control: destination.control?.bind(destination),
    text: destination.text?.bind(destination),
  };
}

const PLAIN = {
  font: undefined,
  bold: false,
  italic: false,
  struck: false,
  script: null,
  shift: 0,
  size: undefined,
  deleted: false,
};
const PARAGRAPH_WORDS = new Map<string, keyof ParagraphFormatting>([
  ['s', 'style'],
  ['outlinelevel', 'outlineLevel'],
  ['ilvl', 'listLevel'],
  ['itap', 'tableDepth'],
]);

/** Applies a control word, if it is one of the few whose formatting shows in the output. */
export function applyFormatting(
  formatting: Formatting,
  word: string,
  parameter: number | undefined,
): void {
  const { paragraph } = formatting;
  const property = PARAGRAPH_WORDS.get(word);
  if (property) formatting.paragraph = { ...paragraph, [property]: parameter ?? 0 };
  else if (word === 'intbl')
    formatting.paragraph = { ...paragraph, tableDepth: paragraph.tableDepth || 1 };
  else if (word === 'pard') formatting.paragraph = {};
  else if (word === 'f') formatting.font = parameter;
  else if (word === 'b') formatting.bold = parameter !== 0;
  else if (word === 'i') formatting.italic = parameter !== 0;
  else if (word === 'strike' || word === 'striked') formatting.struck = parameter !== 0;
  else if (word === 'super' || word === 'sub')
    formatting.script = parameter === 0 ? null : word === 'sub' ? 'sub' : 'sup';
  else if (word === 'nosupersub') formatting.script = null;
  else if (word === 'up' || word === 'dn')
    formatting.shift = (word === 'up' ? 1 : -1) * (parameter ?? 6);
  else if (word === 'fs') formatting.size = parameter;
  else if (word === 'deleted') formatting.deleted = parameter !== 0;
  else if (word === 'plain') Object.assign(formatting, PLAIN);
}
