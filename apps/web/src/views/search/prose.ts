import { plainText } from '@weblode/passages';

/** A passage's Markdown as running text, less the headings that open it, which are shown above. */
export function prose(markdown: string): string {
  const pieces = markdown.replace(/^(?:#+ .*\n+)+/, '').split(/^ *`{3,}.*$/m);
  // Every other piece is code, where nothing is syntax.
  return pieces
    .map((piece, place) => (place % 2 === 1 ? piece : withoutSyntax(piece)))
    .join('')
    .replace(/\s*\n\s*/g, '\n')
    .trim();
}

function withoutSyntax(markdown: string): string {
  return plainText(
    markdown
      .replace(/^[ >]*\|[-:| ]+$/gm, '')
      .replace(/^[ >]*\| (.*) \|$/gm, (_, cells) => cells.replace(/ \| /g, ' · '))
      .replace(/^(?: *(?:#+|>|[-+*]|\d+[.)]) )+|\\$/gm, ''),
  );
}
