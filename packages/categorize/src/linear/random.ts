/** Numbers from 0 up to 1. The seed is fixed, so that the same examples always give the same model. */
export function createRandom(): () => number {
  let state = 1;
  return (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Fisher–Yates. */
export function shuffle(order: Int32Array, random: () => number): void {
  for (let i = order.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    const last = order[i];
    order[i] = order[j];
    order[j] = last;
  }
}
