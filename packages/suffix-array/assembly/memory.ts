// Arrays are bare byte addresses here, with no bounds checks. `T` is the type of a symbol.

export function symbolAt<T>(text: usize, index: i32): i32 {
  return <i32>load<T>(text + ((<usize>index) << alignof<T>()));
}

export function addressOf(numbers: usize, index: i32): usize {
  return numbers + ((<usize>index) << 2);
}

export function read(numbers: usize, index: i32): i32 {
  return load<i32>(addressOf(numbers, index));
}

export function write(numbers: usize, index: i32, value: i32): void {
  store<i32>(addressOf(numbers, index), value);
}

export function clear(numbers: usize, from: i32, to: i32): void {
  memory.fill(addressOf(numbers, from), 0, (<usize>(to - from)) << 2);
}

export function allocateNumbers(count: i32): usize {
  return heap.alloc((<usize>count) << 2);
}

/** Free it before anything else is allocated: only the latest block is ever taken back. */
export function copyOf(numbers: usize, from: i32, count: i32): usize {
  const copy = allocateNumbers(count);
  memory.copy(copy, addressOf(numbers, from), (<usize>count) << 2);
  return copy;
}
