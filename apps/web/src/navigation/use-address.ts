import { useMemo, useSyncExternalStore } from 'react';
import { type Address, type Parameters, parseAddress, queryOf } from './address.js';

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
