import { isElement, type Tree, TreeBuilder, walk } from '@weblode/html-tree';
import { headingLevel, outlineOf, proseOf } from '@weblode/html-tree/blocks';
import { type Lesson, lessonOf } from './lessons.js';

const MOST_CONTENT = 6;
const MOST_OTHER_RUNS = 4;
const LONGEST_RUN = 4;
const SHARE_WITHOUT_NAMES = 0.3;

/**
 * The labelled pages are all large and modern. This cuts one down to a few of its blocks, with no
 * metadata and at times no class names, so that the model also learns small and plain pages.
 */
export function miniatureOf(lesson: Lesson, random: () => number): Lesson | null {
  const { outline, targets, site } = lesson;
  const { blocks, tree } = outline;
  const upTo = (most: number): number => 1 + Math.floor(random() * most);
  const pick = (places: number[]): number | undefined => places[upTo(places.length) - 1];
  const places = [...blocks.keys()].filter((place) => lesson.weights[place] > 0);
  const content = places.filter((place) => targets[place] > 0.5);
  const start = pick(content.filter((place) => proseOf(blocks[place]) > 0));
  if (start === undefined) return null;
  const from = content.indexOf(start);
  const chosen = content.slice(Math.max(0, from + 1 - upTo(2)), from + upTo(MOST_CONTENT));
  const others = places.filter((place) => targets[place] < 0.1 && place !== outline.headline);
  // Long pages are mostly menus, so the rarer kinds of boilerplate are drawn as often.
  const pools = [
    others,
    others.filter((place) => blocks[place].linked === 0 && headingLevel(blocks[place]) === 0),
    others.filter((place) => Math.abs(place - start) < 30),
  ];
  for (let runs = upTo(MOST_OTHER_RUNS); runs > 0; runs--) {
    const first = others.indexOf(pick(pools[upTo(pools.length) - 1]) ?? -1);
    if (first !== -1) chosen.push(...others.slice(first, first + upTo(LONGEST_RUN)));
  }
  if (outline.headline !== -1 && random() < 0.5) chosen.push(outline.headline);

  const wanted = new Map(
    chosen.flatMap((place) => blocks[place].texts.map((id) => [id, targets[place]] as const)),
  );
  const { small, shares } = keepTexts(tree, wanted, random() < SHARE_WITHOUT_NAMES);
  const words = Uint32Array.from(small.nodes, (node) =>
    isElement(node) ? 0 : node.text.trim().split(/\s+/).length,
  );
  const matched = words.map((count, id) => Math.round(count * (shares.get(id) ?? 0)));
  return lessonOf({ site, type: '' }, outlineOf(small), { words, matched });
}

/** Also gives the value of each kept text by its new id. */
function keepTexts(
  tree: Tree,
  wanted: ReadonlyMap<number, number>,
  dropsNames: boolean,
): { small: Tree; shares: Map<number, number> } {
  const needed = new Set<number>();
  for (let id of wanted.keys()) for (; id !== -1; id = tree.nodes[id].parent) needed.add(id);
  const builder = new TreeBuilder();
  const shares = new Map<number, number>();
  let count = 0;
  let followsText = false;
  walk(tree, {
    start({ name, attributes }, id) {
      if (!needed.has(id)) return false;
      count++;
      followsText = false;
      return builder.start(name, dropsNames ? { href: attributes.href } : attributes);
    },
    text(text, id) {
      if (!needed.has(id)) return;
      // It joins a text just before it.
      if (!followsText) shares.set(count++, wanted.get(id) ?? 0);
      builder.text(text);
      followsText = true;
    },
    end() {
      followsText = false;
      builder.end();
    },
  });
  return { small: builder.finish(), shares };
}
