import { type Branch, intervalsOf, type SuffixMatches } from './intervals.js';
import { tagGrowerOf } from './tags.js';
import { type Ground, HIDDEN, STOP, type Walk } from './walk.js';

/** A pattern without tags: its parent's words and one more. */
interface Node {
  readonly branch: Branch;
  readonly parent: Node | null;
  /** In words. */
  readonly size: number;
  readonly phraseCount: number;
  readonly score: number;
  /** The best score among its ancestors and its single words, all of which are parts of it. */
  readonly partScore: number;
}

/** What visiting a node costs beyond the positions it examines, in positions. */
const WORK_PER_NODE = 100;

/**
 * Grows patterns on sorted suffixes, where each phrase is an interval (Shimozono, Arimura and
 * Arikawa, 2000). It is what the kernel must equal, and what runs where that cannot.
 */
export function walkBySplitMerge(ground: Ground): Walk {
  const { settings, meter, ranking, flags } = ground;
  const { everything, split, inTextOrder, within } = intervalsOf(ground);
  const addTags = tagGrowerOf(ground);
  /** How many phrases the patterns that this round offers have. */
  let round = 1;
  let hasReachedShape = false;
  let roots: Node[] = [];
  let rootsVisited = 0;
  let waiting: Node[] = [];

  function begin(phrases: number): void {
    [round, hasReachedShape, rootsVisited] = [phrases, false, 0];
    // Single words are found, and offered, once.
    if (round === 1) grow(null, everything);
    roots = (round === 1 ? waiting : roots).filter(isPromising);
    waiting = [...roots];
  }

  function walk(until: number): boolean {
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (!node.parent) rootsVisited++;
      if (isPromising(node) && meter.allows(WORK_PER_NODE)) expand(node);
      if (meter.spent >= until || meter.hasRefused) return true;
    }
    return false;
  }

  function expand(node: Node): void {
    const { word, matches } = node.branch;
    const hasShape = node.phraseCount === round;
    hasReachedShape ||= hasShape;
    const endsPhrase = !(flags[word] & STOP) && (!hasShape || ground.mostTags > 0);
    const inOrder = endsPhrase && inTextOrder(matches);
    if (matches.length < settings.words) grow(node, matches);
    if (!inOrder) return;
    if (hasShape) addTags(inOrder, node.size, bestOf(node), () => phrasesOf(node));
    else grow(node, within(inOrder));
  }

  /** The positive weight that anything grown from a node must keep. */
  function supportBelow(node: Node | null): number {
    return node ? ranking.supportFor(node.size + 1, bestOf(node)) : ranking.supportFor(1, 0);
  }

  function isPromising(node: Node): boolean {
    return node.branch.positive >= supportBelow(node);
  }

  /** Makes a node for each word that can come next, offers them, and leaves the best on top. */
  function grow(parent: Node | null, matches: SuffixMatches): void {
    const opensPhrase = matches.length === 0;
    const branches = split(matches, supportBelow(parent), opensPhrase ? HIDDEN | STOP : HIDDEN);
    const size = (parent?.size ?? 0) + 1;
    const phraseCount = (parent?.phraseCount ?? 0) + Number(opensPhrase);
    const nodes = branches.map((branch): Node => {
      const score = ranking.scorer.score(branch.positive, branch.negative);
      const partScore = parent ? Math.max(bestOf(parent), ranking.partScoreOf(branch.word)) : 0;
      return { branch, parent, size, phraseCount, score, partScore };
    });
    nodes.sort((a, b) => b.score - a.score);
    for (const node of phraseCount === round ? nodes : []) {
      if (flags[node.branch.word] & STOP || node.score < ranking.floorFor(size, node.partScore))
        continue;
      ranking.offer({ tags: [], phrases: phrasesOf(node) }, size, node.score);
    }
    for (let i = nodes.length - 1; i >= 0; i--) waiting.push(nodes[i]);
  }

  const fraction = (): number => rootsVisited / (roots.length || 1);
  return { begin, walk, fraction, hasReachedShape: () => hasReachedShape };
}

function bestOf({ score, partScore }: Node): number {
  return Math.max(score, partScore);
}

function phrasesOf(last: Node): number[][] {
  const phrases: number[][] = Array.from({ length: last.phraseCount }, () => []);
  for (let node: Node | null = last; node; node = node.parent) {
    phrases[node.phraseCount - 1].push(node.branch.word);
  }
  return phrases.map((phrase) => phrase.reverse());
}
