import { withKernel } from '../kernel.js';
import type { Kernel } from '../kernel-memory.js';
import { loadModel, type Model } from './model.js';
import type { Outline } from './outline.js';
import { numbersOf } from './page-numbers.js';
import { decide } from './portable/decide.js';
import { type Forest, judgeRows } from './portable/forest.js';
import { judgeBlocks, SMALL_PAGE } from './portable/judge.js';
import { Page } from './portable/page.js';
import saved from './trained.json' with { type: 'json' };

let trained: Model | undefined;

/** Marks with 1 the blocks that are main content, among them the headline. */
export function selectBlocks(outline: Outline, model?: Model): Uint8Array {
  if (outline.blocks.length === 0) return new Uint8Array();
  trained ??= loadModel(saved);
  const { names, small, first, second } = model ?? trained;
  const forest = outline.blocks.length <= SMALL_PAGE ? small : first;
  const numbers = numbersOf(outline, names.rows);
  const inKernel = selectInKernel(numbers, outline.blocks.length, names.weights, forest, second);
  if (inKernel) return inKernel;
  const page = new Page(numbers);
  return decide(page, judgeBlocks(page, names.weights, forest, second, judgeRows));
}

export function selectInKernel(
  numbers: Float64Array,
  blockCount: number,
  weights: Float32Array,
  first: Forest,
  second: Forest,
): Uint8Array | null {
  const arrays = [numbers, weights, first.columns, first.values, second.columns, second.values];
  return withKernel((kernel) => {
    kernel.clearHeap();
    const kept = kernel.selectBlocks(...arrays.map((array) => copyInto(kernel, array)));
    return new Uint8Array(kernel.memory.buffer, kept, blockCount).slice();
  });
}

function copyInto(kernel: Kernel, { buffer, byteOffset, byteLength }: ArrayBufferView): number {
  const address = kernel.createBuffer(byteLength);
  new Uint8Array(kernel.memory.buffer).set(new Uint8Array(buffer, byteOffset, byteLength), address);
  return address;
}
