import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as html from './index.js';

interface Nested {
  name: string;
  children: Nested[];
}

const TEXT: Nested = { name: '#text', children: [] };
const name = fc.constantFrom('a', 'b', 'c');
const { element } = fc.letrec<{ element: Nested }>((tie) => ({
  element: fc
    .tuple(
      name,
      fc.boolean(),
      fc.oneof({ maxDepth: 4 }, fc.constant([]), fc.array(tie('element'), { maxLength: 3 })),
    )
    .map(([name, hasText, children]) => ({
      name,
      children: hasText ? [TEXT, ...children] : children,
    })),
}));

function build(root: Nested): html.Tree {
  const builder = new html.TreeBuilder();
  const add = (node: Nested) => {
    if (node === TEXT) return builder.text('x');
    builder.start(node.name);
    node.children.forEach(add);
    builder.end();
  };
  add(root);
  return builder.finish();
}

/** The names from the root down to each node, in document order. */
function trails({ name, children }: Nested, above: string[] = []): string[][] {
  const trail = [...above, name];
  return [trail, ...children.flatMap((child) => trails(child, trail))];
}

function matches(trail: string[], steps: string[]): boolean {
  const pattern = steps.map((step) => (step === '*' ? '[abc]' : step)).join(' (?:. )*');
  return new RegExp(`(?:^| )${pattern}$`).test(trail.join(' '));
}

test('selects the nodes whose path has the steps as a subsequence and ends with the last', () => {
  const steps = fc.array(fc.constantFrom('a', 'b', '*', '#text'), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(element, steps, (root, steps) => {
      const expected = trails(root).flatMap((trail, id) => (matches(trail, steps) ? [id] : []));
      expect(html.select(build(root), steps.join(' '))).toEqual(expected);
    }),
    { numRuns: 1000 },
  );
});

test('answers for children, parent, name, value and path as a nested tree does', () => {
  const textOf = (node: Nested): string =>
    node === TEXT ? 'x' : node.children.map(textOf).join('');
  fc.assert(
    fc.property(element, (root) => {
      const tree = build(root);
      const check = (node: Nested, id: number, parent: number | null, above: string[]) => {
        const path = node === TEXT ? above : [...above, node.name];
        expect(html.nameOf(tree, id)).toBe(node.name);
        expect(html.parentOf(tree, id)).toBe(parent);
        expect(html.valueOf(tree, id)).toBe(textOf(node));
        expect(html.pathOf(tree, id)).toEqual(path);
        const children = html.childrenOf(tree, id);
        expect(children).toHaveLength(node.children.length);
        for (const [at, child] of children.entries()) check(node.children[at], child, id, path);
      };
      check(root, 0, null, []);
    }),
  );
});

test('walks the events that built the tree', () => {
  fc.assert(
    fc.property(element, (root) => {
      const copy = new html.TreeBuilder();
      html.walk(build(root), {
        start: ({ name }) => copy.start(name),
        text: (text) => copy.text(text),
        end: () => copy.end(),
      });
      expect(copy.finish()).toEqual(build(root));
    }),
  );
});

test('narrows a step by classes, whatever the case of its name', () => {
  const tree = html.parseHtml('<p class="a b">1</p><p class=ab>2</p><i class=a>3</i>');
  const values = (path: string) => html.select(tree, path).map((id) => html.valueOf(tree, id));
  expect(values('P.b.a')).toEqual(['1']);
  expect(values('.a')).toEqual(['1', '3']);
});

test.each([
  ['#b', '2'],
  ['li:first-child', '14'],
  ['ul > li:nth-child(2n + 1)', '13'],
  ['#b ~ li, [data-x^=y i]', '13'],
  ['li + li', '23'],
  ['li:not(.x):has(b) > #text', '3'],
  ['ol li:last-of-type, :root > li', '4'],
  ['linearGradient[viewBox]', '5'],
])('selects %s', (selector, expected) => {
  const tree = html.parseHtml(`<ul><li data-x=Yes>1<li id=b class=x>2<b></b><li>3<b></b></ul>
    <ol><li>4</ol><svg><linearGradient viewBox=0>5`);
  expect(
    html
      .select(tree, selector)
      .map((id) => html.valueOf(tree, id))
      .join(''),
  ).toBe(expected);
});

test('follows combinators as css-select does inside :is()', () => {
  const step = fc
    .tuple(fc.constantFrom(' ', ' > ', ' + ', ' ~ '), name)
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(element, name, fc.array(step, { maxLength: 3 }), (root, first, rest) => {
      const [tree, selector] = [build(root), first + rest.join('')];
      expect(html.select(tree, selector)).toEqual(html.select(tree, `:is(${selector})`));
    }),
    { numRuns: 500 },
  );
});

test('searches from an element', () => {
  const tree = html.parseHtml('<dl><dt><b>1</b><i><b>2</b></i><dd>3<dt><b>4</b></dl>');
  const [term] = html.select(tree, 'dt');
  const values = (css: string) => html.select(tree, css, term).map((id) => html.valueOf(tree, id));
  expect(['b', '> b', ':scope > b', '+ dd', 'dt'].map(values)).toEqual([
    ['1', '2'],
    ['1'],
    ['1'],
    ['3'],
    ['12'],
  ]);
});

test.each([
  ['invalid-path-expression', () => html.select(html.parseHtml(''), 'ul >')],
  ['invalid-path-expression', () => html.select(html.parseHtml(''), 'li:frist-child')],
  ['invalid-path-expression', () => html.select(html.parseHtml(''), ' ')],
  ['no-such-node', () => html.pathOf(html.parseHtml(''), 3)],
  ['no-such-node', () => html.visibleText(html.parseHtml(''), -1)],
  ['unbalanced-tree', () => new html.TreeBuilder().end()],
  ['unbalanced-tree', () => new html.TreeBuilder().text('x')],
])('throws %s', (code, call) => {
  expect(call).toThrow(expect.objectContaining({ code }));
});
