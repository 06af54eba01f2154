// In one pass, so that what is escaped or in code is never read as syntax.
const SYNTAX = /\\([!-/:-@[-`{-~])|(`+) ?(.+?) ?\2|\]\([^\s)]*\)|!?\[|\*+|~~|<\/?(?:br|su[bp])>/g;

/** Markdown without its emphasis, escapes, and the addresses of its links. */
export function plainText(markdown: string): string {
  return markdown.replace(
    SYNTAX,
    (syntax, escaped, _, code) => escaped ?? code ?? (syntax === '<br>' ? ' ' : ''),
  );
}
