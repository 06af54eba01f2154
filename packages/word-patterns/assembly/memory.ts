// All memory is one stack. Arrays are bare byte addresses, with no bounds checks.

const PAGE_BITS: u64 = 16;

export let top: usize = 16;

/** Memory that has never been claimed is zero. Traps when there is no more. */
export function claim(byteLength: usize): usize {
  const start = top;
  const missing = <i32>((<u64>start + byteLength) >> PAGE_BITS) + 1 - memory.size();
  if (missing > 0 && memory.grow(max(missing, memory.size() >> 3)) < 0) unreachable();
  top += byteLength;
  return start;
}

export function claimNumbers(count: i32): usize {
  return claim((<usize>count) << 2);
}

export function releaseFrom(address: usize): void {
  top = address;
}

export function read(numbers: usize, index: i32): i32 {
  return load<i32>(numbers + ((<usize>index) << 2));
}

export function write(numbers: usize, index: i32, value: i32): void {
  store<i32>(numbers + ((<usize>index) << 2), value);
}
