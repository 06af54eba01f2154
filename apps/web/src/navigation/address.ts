/** A list repeats its name. What is empty or undefined is left out. */
export type Parameters = Record<string, string | number | readonly string[] | undefined>;

/** The state of the page, which is all in the fragment: `#/search?q=tide`. */
export interface Address {
  view: string;
  parameters: URLSearchParams;
}

export function parseAddress(fragment: string): Address {
  const [, view = '', query] = /^#?\/?([^?]*)(.*)$/s.exec(fragment) ?? [];
  return { view, parameters: new URLSearchParams(query) };
}

export function addressOf(view: string, parameters: Parameters = {}): string {
  return `#/${view}${queryOf(parameters)}`;
}

/** The query string, with its `?`, that `changes` make of `base`. */
export function queryOf(changes: Parameters, base?: URLSearchParams): string {
  const query = new URLSearchParams(base);
  for (const [name, given] of Object.entries(changes)) {
    query.delete(name);
    for (const value of [given ?? []].flat()) if (value !== '') query.append(name, String(value));
  }
  return query.size === 0 ? '' : `?${query}`;
}

/** Anyone can edit an address, so what is not a whole number counts as absent. */
export function wholeNumber(text: string | null): number | undefined {
  return text !== null && /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

/** The address to link to, if the text is one of the web. Crawled text could be `javascript:`. */
export function webAddress(text: string): string | null {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text).href : null;
}
