// Runs src/main-content/portable on arrays that the caller fills.
import { decide } from '../src/main-content/portable/decide';
import { Forest } from '../src/main-content/portable/forest';
import { judgeBlocks } from '../src/main-content/portable/judge';
import { Page } from '../src/main-content/portable/page';
import { judgeRows } from './forest';

/** The heap and the parser's arena lie over each other, since neither outlives a call. */
export function clearHeap(): void {
  heap.reset();
}

export function createBuffer(bytes: i32): ArrayBuffer {
  return new ArrayBuffer(bytes);
}

/** Gives the address of a byte for each block. */
export function selectBlocks(
  numbers: ArrayBuffer,
  weights: ArrayBuffer,
  firstColumns: ArrayBuffer,
  firstValues: ArrayBuffer,
  secondColumns: ArrayBuffer,
  secondValues: ArrayBuffer,
): usize {
  const page = new Page(Float64Array.wrap(numbers));
  const first = new Forest(Uint8Array.wrap(firstColumns), Float32Array.wrap(firstValues));
  const second = new Forest(Uint8Array.wrap(secondColumns), Float32Array.wrap(secondValues));
  return decide(page, judgeBlocks(page, Float32Array.wrap(weights), first, second, judgeRows))
    .dataStart;
}
