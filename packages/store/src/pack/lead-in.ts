import type { Step } from './markup.js';

/** What a section of a huge document needs before it, to be cut into passages on its own. */
export interface LeadIn {
  /** The headings in force, the elements that are open, and the first row of an open table. */
  readonly steps: Step[];
  /** The number of its first page, counting one that is open. */
  readonly page: number;
}

const MOST_STEPS_KEPT = 1000;
const MOST_TEXT_KEPT = 500;

/** Gives a file inside a document a heading of its name, which no other heading outlasts. */
export function withoutEdges(steps: readonly Step[]): Step[] {
  return steps.flatMap((step): Step[] => {
    if (step === null || typeof step === 'string' || !('edge' in step)) return [step];
    if (step.edge === 'end') return [null];
    return [{ name: 'div' }, { name: 'h1' }, String(step.info.metadata.resourceName ?? ''), null];
  });
}

/** Follows a document's sections in turn. */
export class LeadInWriter {
  /** Each open element's start, and for a table its first row. */
  readonly #open: Step[][] = [];
  /** By level. */
  readonly #headings: Step[][] = [];
  #copy: { steps: Step[]; depth: number } | undefined;
  #pages = 0;

  /** The lead-in of the section after this one. */
  after(section: readonly Step[]): LeadIn {
    for (const step of withoutEdges(section)) this.#add(step);
    const isInPage = this.#open.some(([start]) => isPage(start));
    const steps = [...this.#headings.flat(), ...this.#open.flat()];
    return { steps, page: this.#pages + Number(!isInPage) };
  }

  #add(step: Step): void {
    const open = this.#open;
    if (step === null) open.pop();
    else if (typeof step !== 'string') {
      if (!('name' in step)) return;
      if (!this.#copy) this.#startCopy(step.name);
      if (isPage(step)) this.#pages++;
      open.push([step]);
    }
    const copy = this.#copy;
    if (!copy) return;
    copy.steps.push(typeof step === 'string' ? step.slice(0, MOST_TEXT_KEPT) : step);
    if (copy.steps.length > MOST_STEPS_KEPT) {
      copy.steps.push(...Array(open.length - copy.depth).fill(null));
    } else if (open.length > copy.depth) return;
    this.#copy = undefined;
  }

  #startCopy(name: string): void {
    const depth = this.#open.length;
    if (/^h[1-6]$/.test(name)) {
      this.#headings.length = Number(name[1]);
      this.#copy = { steps: [], depth };
      this.#headings.push(this.#copy.steps);
    } else if (name === 'tr') {
      const table = this.#open.findLast(([start]) => (start as { name: string }).name === 'table');
      if (table?.length === 1) this.#copy = { steps: table, depth };
    }
  }
}

function isPage(step: Step): boolean {
  if (typeof step !== 'object' || step === null) return false;
  return 'name' in step && step.attributes?.class === 'page';
}
