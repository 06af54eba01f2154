import { useReducer } from 'react';
import { useAddress } from './use-address.js';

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
