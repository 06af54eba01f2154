import { useMemo, useReducer, useSyncExternalStore } from 'react';
import { type Address, type Parameters, parseAddress, queryOf, wholeNumber } from './address.js';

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

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** The part of a list that the address asks for. */
export function usePaging(limit = 20): { limit: number; offset: number } {
  const page = wholeNumber(useAddress().parameters.get('page')) || 1;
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
