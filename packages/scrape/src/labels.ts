import { ENDS_IN_COLON } from './find.js';
import { commonAncestor, elementAt, lineage, proseAt, wordsBefore } from './nodes.js';
import type { Scope } from './scope.js';
import { cached, tidy, trimSeparators } from './text.js';

export interface Label {
  readonly label: string;
  readonly labelIn: string;
  readonly up: number;
  /** It is the text just before the value, and close to it in the tree. */
  readonly isBeside: boolean;
  /** It is marked as a label, by a colon or by its element. */
  readonly isMarked: boolean;
  /** The part of the template's pages that have it. */
  readonly spread: number;
}

const LONGEST = 50;
const TEXTS_BACK = 12;
const LABEL_TAGS = new Set(['th', 'dt', 'label']);

const textsByScope = new WeakMap<Scope, Set<string>>();

/** The part of the scopes that have a text. A template's own words are in many. */
export function spreadOf(text: string, scopes: readonly Scope[]): number {
  const having = scopes.filter((scope) =>
    cached(textsByScope, scope, () => {
      const texts = new Set<string>();
      for (let id = scope.start; id < scope.end; id++) texts.add(proseAt(scope.tree, id).trim());
      return texts;
    }).has(text.trim()),
  );
  return having.length < 2 ? 0 : having.length / scopes.length;
}

/** The texts before a node that may be its label, the nearest first. */
export function labelsOf(scope: Scope, node: number, scopes: readonly Scope[]): Label[] {
  const { tree, start } = scope;
  const labels: Label[] = [];
  let at = wordsBefore(tree, node, start);
  for (
    let back = 0;
    at !== -1 && back < TEXTS_BACK && labels.length < 2;
    back++, at = wordsBefore(tree, at, start)
  ) {
    const text = proseAt(tree, at);
    const label = trimSeparators(tidy(text));
    if (label.length > LONGEST || !/\p{L}/u.test(label)) continue;
    const around = commonAncestor(tree, [at, node]);
    const above = lineage(tree, at).filter((id) => id > around);
    const names = above.map((id) => elementAt(tree, id).name);
    const isBeside =
      back === 0 && above.length <= 4 && !names.includes('tr') && !names.includes('a');
    const isTagged = isBeside && names.some((name) => LABEL_TAGS.has(name));
    const hasColon = ENDS_IN_COLON.test(text) || /^\s*[:：]/.test(proseAt(tree, at + 1));
    const spread = spreadOf(text, scopes);
    if (hasColon || spread >= (isTagged ? 0.05 : 0.3) || (isTagged && scopes.length < 3)) {
      labels.push({
        label,
        labelIn: elementAt(tree, at).name,
        up: above.length,
        isBeside,
        isMarked: hasColon || isTagged,
        spread,
      });
    }
  }
  return labels;
}
