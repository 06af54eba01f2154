import { type Limits, limitExceeded } from '@weblode/extract-core';

/** Makes a counter for memory that is kept. It throws once that passes `maxHeldBytes`. */
export function createHolding(limits: Limits): (bytes: number) => void {
  let held = 0;
  return (bytes: number): void => {
    held += bytes;
    if (held > limits.maxHeldBytes) throw limitExceeded('maxHeldBytes', limits);
  };
}
