import { useMemo, useSyncExternalStore } from 'react';
import { type Address, type Parameters, parseAddress, queryOf } from './address.js';

interface Navigation extends Address {
  /** The present address with some parameters changed, for a link. */
  changed(changes: Parameters): string;
  /** Goes to that address. */
  go(changes: Parameters): void;
}

export function useAddress(): Navigation {
  const fragment = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => {
    const { view, parameters } = parseAddress(fragment);
    const changed = (changes: Parameters): string => `#/${view}${queryOf(changes, parameters)}`;
    return { view, parameters, changed, go: (changes) => location.assign(changed(changes)) };
  }, [fragment]);
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}
