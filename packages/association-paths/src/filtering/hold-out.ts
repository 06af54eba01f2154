import { AssociationPathError } from '../errors.js';
import { type Labels, totalsOf } from '../labels/labels.js';
import { Shuffler } from '../labels/shuffle.js';

const ONE_PAGE_IN = 4;

/**
 * Splits labels in two, each leaving out the other's pages.
 *
 * @param heldOut By page. By default a quarter of each side, drawn the same way on every run.
 */
export function holdOut(
  labels: Labels,
  heldOut: readonly boolean[] = drawQuarter(labels),
): { learning: Labels; test: Labels } {
  const only = (isHeld: boolean): Labels => ({
    ...labels,
    positive: labels.positive.map((side, page) => (!!heldOut[page] === isHeld ? side : null)),
  });
  const [learning, test] = [only(false), only(true)];
  for (const [purpose, part] of Object.entries({ 'learn from': learning, 'test on': test })) {
    for (const [side, count] of Object.entries(totalsOf(part))) {
      if (count > 0) continue;
      const message = `There are no ${side} to ${purpose}. Covering keeps some pages back for a test, by default one in ${ONE_PAGE_IN} of each side.`;
      throw new AssociationPathError('too-few-pages', message);
    }
  }
  return { learning, test };
}

function drawQuarter({ positive }: Labels): boolean[] {
  const heldOut = positive.map(() => false);
  const shuffler = new Shuffler();
  for (const side of [true, false]) {
    const pages = [...positive.keys()].filter((page) => positive[page] === side);
    const count = Math.round(pages.length / ONE_PAGE_IN);
    for (const page of shuffler.shuffled(pages).slice(0, count)) heldOut[page] = true;
  }
  return heldOut;
}
