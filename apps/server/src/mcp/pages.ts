/** The best places to end a page, best first: before a heading, a paragraph, a line, a word. */
const BREAKS = ['\n#', '\n\n', '\n', ' '];

/** Cuts Markdown into pages of at most `size` characters, which together are the whole of it. */
export function inPages(markdown: string, size: number): string[] {
  const pages: string[] = [];
  let rest = markdown;
  while (rest.length > size) {
    const room = rest.slice(0, size);
    const end =
      BREAKS.map((mark) => room.lastIndexOf(mark) + 1).find((at) => at > size / 2) ??
      (/[\ud800-\udbff]$/.test(room) ? size - 1 : size);
    pages.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...pages, rest];
}
