import type { Writer } from './recording.js';

export interface RunStyle {
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly href?: string;
}

/** Text in one style. A line feed is a line break. */
export interface Run extends RunStyle {
  text: string;
}

/** Adds text to a paragraph. Editors split words into runs, so neighbours of one style are joined. */
export function appendRun(runs: Run[], text: string, style: RunStyle): void {
  const { bold = false, italic = false, href } = style;
  const last = runs.at(-1);
  if (last?.bold === bold && last.italic === italic && last.href === href) last.text += text;
  else runs.push({ text, bold, italic, href });
}

export function writeRuns(writer: Writer, runs: readonly Run[], withEmphasis: boolean): void {
  let openLink: string | undefined;
  for (const { text, bold, italic, href } of runs) {
    if (href !== openLink) {
      if (openLink) writer.end();
      if (href) writer.start('a', { href });
      openLink = href;
    }
    if (withEmphasis && bold) writer.start('b');
    if (withEmphasis && italic) writer.start('i');
    writeWithBreaks(writer, text);
    if (withEmphasis && italic) writer.end();
    if (withEmphasis && bold) writer.end();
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
