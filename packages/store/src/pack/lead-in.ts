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

/** Makes a function that takes a document's sections in turn, and gives the lead-in of the next. */
export function followSections(): (section: readonly Step[]) => LeadIn {
  /** Each open element's start, and for a table its first row. */
  const open: Step[][] = [];
  /** By level. */
  const headings: Step[][] = [];
  let copy: { steps: Step[]; depth: number } | undefined;
  let pages = 0;

  function add(step: Step): void {
    if (step === null) open.pop();
    else if (typeof step !== 'string') {
      if (!('name' in step)) return;
      const steps = !copy && placeToCopy(step.name);
      if (steps) copy = { steps, depth: open.length };
      if (isPage(step)) pages++;
      open.push([step]);
    }
    if (!copy) return;
    copy.steps.push(typeof step === 'string' ? step.slice(0, MOST_TEXT_KEPT) : step);
    const isLong = copy.steps.length > MOST_STEPS_KEPT;
    if (isLong) copy.steps.push(...Array(open.length - copy.depth).fill(null));
    if (isLong || open.length <= copy.depth) copy = undefined;
  }

  /** For a heading, or the first row of a table. */
  function placeToCopy(name: string): Step[] | undefined {
    if (/^h[1-6]$/.test(name)) {
      headings.length = Number(name[1]);
      return headings[headings.push([]) - 1];
    }
    if (name !== 'tr') return undefined;
    const table = open.findLast(([start]) => (start as { name: string }).name === 'table');
    return table?.length === 1 ? table : undefined;
  }

  return (section) => {
    for (const step of withoutEdges(section)) add(step);
    const isInPage = open.some(([start]) => isPage(start));
    return { steps: [...headings.flat(), ...open.flat()], page: pages + Number(!isInPage) };
  };
}

function isPage(step: Step): boolean {
  if (typeof step !== 'object' || step === null) return false;
  return 'name' in step && step.attributes?.class === 'page';
}
