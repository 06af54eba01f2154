import { useMemo, useReducer, useSyncExternalStore } from 'react';

/** A list repeats its name. What is empty or undefined is left out. */
export type Parameters = Record<string, string | number | boolean | readonly string[] | undefined>;

/** The state of the page, which is all in the fragment: `#/search?q=tide`. */
interface Address {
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

interface Navigation extends Address {
  /** The present address with some parameters changed, for a link. */
  changed(changes: Parameters): string;
  /** Goes to that address, unless the user has moved to another view since. */
  go(changes: Parameters): void;
}

export function useAddress(): Navigation {
  const fragment = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => {
    const { view, parameters } = parseAddress(fragment);
    const changed = (changes: Parameters): string => `#/${view}${queryOf(changes, parameters)}`;
    const go = (changes: Parameters): void => {
      if (parseAddress(location.hash).view === view) location.assign(changed(changes));
    };
    return { view, parameters, changed, go };
  }, [fragment]);
}

/** One parameter of the address, or nothing. */
export function useParameter(name: string): string {
  return useAddress().parameters.get(name) ?? '';
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** The part of a list that the address asks for. */
export function usePaging(limit = 20): { limit: number; offset: number } {
  const page = wholeNumber(useParameter('page')) || 1;
  return { limit, offset: (page - 1) * limit };
}

/** State that belongs to this entry of the history, such as how much of a list is shown. */
export function useRemembered<Value>(
  name: string,
  initial: Value,
): [Value, (value: Value) => void] {
  useAddress();
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  function remember(value: Value): void {
    history.replaceState({ ...history.state, [name]: value }, '');
    rerender();
  }
  return [history.state?.[name] ?? initial, remember];
}
