import { HtmlTreeError } from './errors.js';
import { TEXT_NAME } from './navigation.js';
import { isElement, type Tree, type TreeNode } from './tree.js';

interface Step {
  /** A lower-case element name, `#text`, or `*` for any element. */
  readonly name: string;
  readonly classes: readonly string[];
}

const STEP = /^(?:#text|(?:\*|[\p{L}_][\p{L}\p{N}_:-]*)?(?:\.[^.]+)*)$/iu;

/**
 * Finds the nodes whose path ends with the expression's last step and holds the other steps in
 * order, at any distance: `table a` is every link in a table. A step is an element name, `*` or
 * `#text`; classes narrow it, as in `div.price` or `.price`. Returns ids in document order, in
 * time linear in the size of the tree.
 *
 * @throws {HtmlTreeError} `invalid-path-expression`
 */
export function select(tree: Tree, pathExpression: string): number[] {
  const steps = parseSteps(pathExpression);
  const last = steps.length - 1;
  // Matching each step as early as possible is never worse, so one count for each node is enough.
  const stepsMatched = new Int32Array(tree.nodes.length);
  const found: number[] = [];
  tree.nodes.forEach((node: TreeNode, id: number): void => {
    const above = node.parent === -1 ? 0 : stepsMatched[node.parent];
    const matched = matches(node, steps[above]);
    if (matched && above === last) found.push(id);
    stepsMatched[id] = matched && above < last ? above + 1 : above;
  });
  return found;
}

function parseSteps(pathExpression: string): Step[] {
  return pathExpression
    .trim()
    .split(/\s+/)
    .map((step: string): Step => {
      if (step === '' || !STEP.test(step)) {
        throw new HtmlTreeError(
          'invalid-path-expression',
          `Cannot read the step "${step}" in the path expression "${pathExpression}". ` +
            'Write element names, .classes, * or #text with spaces between, such as "ul.menu a".',
        );
      }
      const [name, ...classes] = step.split('.');
      return { name: name.toLowerCase() || '*', classes };
    });
}

function matches(node: TreeNode, { name, classes }: Step): boolean {
  if (!isElement(node)) return name === TEXT_NAME;
  if (name !== '*' && name !== node.name.toLowerCase()) return false;
  if (classes.length === 0) return true;
  const present = node.attributes.class?.split(/[\t\n\f\r ]+/) ?? [];
  return classes.every((wanted: string): boolean => present.includes(wanted));
}
