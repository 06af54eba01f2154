// Random pages, and their segments worked out from the model that they were written from.
// This file imports nothing from the package.
import fc from 'fast-check';

const BLOCKS = ['div', 'section'];
const TRANSPARENT = ['html', 'body', 'div', 'span'];

const text = fc
  .array(fc.constantFrom('a', 'B', 'ab', 'the', '7'), { maxLength: 4 })
  .map((words) => ` ${words.join(', ')} `);

const { nodes } = fc.letrec((tie) => ({
  nodes: fc.array(fc.oneof({ maxDepth: 3 }, text, tie('element')), { maxLength: 3 }),
  element: fc.record({
    name: fc.constantFrom(...BLOCKS, 'span', 'kbd', 'template'),
    classes: fc.subarray(['x', 'y'], { maxLength: 2 }),
    children: tie('nodes'),
  }),
}));

/** Several pages share one part, so that there are templates to find. */
export const sites = fc
  .tuple(
    nodes,
    fc.array(
      fc.record({
        nodes,
        hasMenu: fc.constantFrom(true, true, false),
        positive: fc.constantFrom(true, false, true, false, null),
      }),
      { minLength: 4, maxLength: 9 },
    ),
  )
  .map(([menu, pages]) =>
    pages.map(({ nodes, hasMenu, positive }, i) => ({
      nodes: hasMenu ? [{ name: 'section', classes: [], children: menu }, ...nodes] : nodes,
      positive: i < 2 ? i === 0 : positive,
    })),
  );

export const readings = fc.record({
  blocks: fc.boolean(),
  classes: fc.boolean(),
  hideTemplates: fc.boolean(),
});

export function htmlOf({ nodes }) {
  const write = (node) =>
    typeof node === 'string'
      ? node
      : `<${node.name} class="${node.classes.join(' ')}">${node.children.map(write).join('')}</${node.name}>`;
  return `<body>${nodes.map(write).join('')}`;
}

/** The texts in order with their paths, and a null wherever one segment must end. */
function* piecesOf(nodes, path, owner, reading) {
  for (const node of nodes) {
    if (typeof node === 'string') {
      yield { text: node, path: owner };
      continue;
    }
    const inner = [
      ...path,
      node.name,
      ...(reading.classes ? node.classes.map((c) => `.${c}`) : []),
    ];
    const breaks = !reading.blocks || BLOCKS.includes(node.name);
    if (breaks) yield null;
    if (node.name !== 'template')
      yield* piecesOf(node.children, inner, breaks ? inner : owner, reading);
    if (breaks) yield null;
  }
}

function segmentsOf({ nodes }, reading) {
  const segments = [];
  let open = null;
  for (const piece of piecesOf(nodes, ['html', 'body'], ['html', 'body'], reading)) {
    if (piece && !open) segments.push({ path: piece.path, words: [] });
    open = piece && segments.at(-1);
    open?.words.push(...(piece.text.toLowerCase().match(/\w+/g) ?? []));
  }
  return segments.filter(({ words }) => words.length > 0);
}

export function documentsOf(site, reading) {
  const pages = site.map((page) => segmentsOf(page, reading));
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
  const isTemplate = (segment) =>
    pages.filter((page) => page.some((other) => same(other, segment))).length >= 5;
  return pages.map((segments, i) => ({
    positive: site[i].positive,
    weight: 1,
    segments: segments
      .filter((segment) => !(reading.hideTemplates && isTemplate(segment)))
      .map(({ path, words }) => ({ words, context: path.filter((t) => !TRANSPARENT.includes(t)) })),
  }));
}
