type Style = (text: string) => string;

export const usesColour = Boolean(
  process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
);

function style(on: number, off: number): Style {
  return (text) => (usesColour ? `\x1b[${on}m${text}\x1b[${off}m` : text);
}

export const bold = style(1, 22);
export const dim = style(2, 22);
export const red = style(31, 39);
export const green = style(32, 39);
export const yellow = style(33, 39);
export const cyan = style(36, 39);

/** Marks a match in a passage: by colour on a terminal, and in brackets elsewhere. */
export function mark(text: string): string {
  return usesColour ? bold(yellow(text)) : `[${text}]`;
}
