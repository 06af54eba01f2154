import { instantiateKernel, type Kernel } from '../kernel/instance.js';
import type { Plan } from './plan.js';
import type { Shelf, SlotMatch } from './shelf.js';

/** So that every address is a positive 32-bit integer. */
const MOST_BYTES = 2 ** 31 - 2 ** 16;

/** A shelf in a kernel's memory, or null if there can be none. It has room for at least 256 sketches. */
export function createKernelShelf(
  plan: Plan,
  firstSlot: number,
  mostBytes: number = MOST_BYTES,
): Shelf | null {
  const kernel = instantiateKernel(0);
  const isOpen = kernel?.openShelf(plan.hashes, plan.bands, plan.rows, mostBytes);
  return kernel && isOpen ? new KernelShelf(kernel, plan, firstSlot) : null;
}

class KernelShelf implements Shelf {
  readonly firstSlot: number;
  readonly #kernel: Kernel;
  readonly #plan: Plan;
  // Views of the kernel's memory, and an address in it. The views become empty when it grows.
  #words = new Uint32Array(0);
  #query = new Uint32Array(0);
  #matchesAt = 0;

  constructor(kernel: Kernel, plan: Plan, firstSlot: number) {
    this.firstSlot = firstSlot;
    this.#kernel = kernel;
    this.#plan = plan;
    this.#followMemory();
  }

  add(minima: Uint32Array): boolean {
    this.#query.set(minima);
    const isAdded = this.#kernel.addSketch() === 1;
    if (this.#words.length === 0) this.#followMemory();
    return isAdded;
  }

  minimaAt(slot: number): Uint32Array {
    const start = this.#kernel.recordAt(slot - this.firstSlot) / 4;
    return this.#words.slice(start, start + this.#plan.hashes);
  }

  findCandidates(minima: Uint32Array, matches: SlotMatch[]): void {
    this.#query.set(minima);
    this.#take(this.#kernel.findCandidates(this.#plan.leastAgreements), matches);
  }

  findAgreeing(minima: Uint32Array, matches: SlotMatch[]): void {
    this.#query.set(minima);
    this.#take(this.#kernel.findAgreeing(1), matches);
  }

  #take(count: number, matches: SlotMatch[]): void {
    const words = this.#words;
    for (let at = this.#matchesAt, end = at + 2 * count; at < end; at += 2) {
      matches.push({
        slot: this.firstSlot + words[at],
        similarity: words[at + 1] / this.#plan.hashes,
      });
    }
  }

  #followMemory(): void {
    this.#words = new Uint32Array(this.#kernel.memory.buffer);
    this.#query = this.#words.subarray(0, this.#plan.hashes);
    this.#matchesAt = this.#kernel.matchesAt() >> 2;
  }
}
