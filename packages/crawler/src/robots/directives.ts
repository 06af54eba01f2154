export interface Directives {
  readonly noindex: boolean;
  readonly nofollow: boolean;
}

/** Directives that take a value after a colon, and so look like the name of a crawler. */
const WITH_VALUE = /^(?:unavailable_after|max-[a-z-]+)$/;

/** What a page's `X-Robots-Tag` headers and `<meta>` tags ask of the crawler with this token. */
export function directivesFor(
  token: string,
  headers: readonly string[],
  meta: readonly (readonly [name: string, content: string])[],
): Directives {
  const fromMeta = meta
    .filter(([name]) => name === 'robots' || name === token)
    .flatMap(([, content]) =>
      content
        .toLowerCase()
        .replace(/:\s+/g, ':')
        .split(/[\s,;]+/),
    );
  const words = [...fromMeta, ...headers.flatMap((header) => wordsOfHeader(header, token))];
  const none = words.includes('none');
  return {
    noindex: none || words.includes('noindex'),
    nofollow: none || words.includes('nofollow'),
  };
}

/** In `otherbot: noindex, nofollow`, the name governs all that follows it. */
function wordsOfHeader(header: string, token: string): string[] {
  const words: string[] = [];
  let applies = true;
  for (const part of header.toLowerCase().split(',')) {
    const [, name, rest = part] = /^\s*([a-z_*-]+)\s*:(.*)$/.exec(part) ?? [];
    if (name !== undefined && WITH_VALUE.test(name)) continue;
    if (name !== undefined) applies = name === token || name === 'robots' || name === '*';
    if (applies) words.push(...rest.trim().split(/\s+/));
  }
  return words;
}
