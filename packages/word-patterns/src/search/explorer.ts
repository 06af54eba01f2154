import { type Branch, type Ground, STOP, type TextMatches } from '../growth/matches.js';
import { SplitMerge } from '../growth/split-merge.js';
import { TagGrowth } from '../growth/tag-growth.js';
import type { Token } from '../pattern.js';
import { type Node, phrasesOf } from './node.js';
import type { SearchSettings } from './options.js';
import type { Ranking } from './ranking.js';
import type { WorkMeter } from './work-meter.js';

/** A walk of the tree of patterns, depth first and best child first, that offers them to a ranking. */
export interface Walk {
  /** Whether this round met a pattern of its shape with room to improve. If not, none will. */
  readonly hasReachedShape: boolean;
  readonly fraction: number;
  /** Starts the round that offers the patterns of so many phrases. */
  begin(round: number): void;
  /** Goes on until the meter reads `until`, or refuses work. Returns false when the round is over. */
  walk(until: number): boolean;
}

/** What visiting a node costs beyond the positions it examines, in positions. */
const WORK_PER_NODE = 100;

/** Walks by Split-Merge. It is what the kernel must equal, and what runs where that cannot. */
export class Explorer implements Walk {
  hasReachedShape = false;
  private readonly settings: SearchSettings;
  private readonly meter: WorkMeter;
  private readonly ranking: Ranking<Token>;
  private readonly flags: Uint8Array;
  private readonly growth: SplitMerge;
  private readonly tagGrowth: TagGrowth;
  private readonly hasTags: boolean;
  /** How many phrases the patterns that this round offers have. */
  private round = 1;
  private roots: Node[] | undefined;
  private rootsVisited = 0;
  private waiting: Node[] = [];

  constructor(ground: Ground, ranking: Ranking<Token>, settings: SearchSettings) {
    this.settings = settings;
    this.meter = ground.meter;
    this.ranking = ranking;
    this.hasTags = ground.mostTags > 0;
    this.flags = ground.flags;
    this.growth = new SplitMerge(ground);
    this.tagGrowth = new TagGrowth(ground, ranking.scorer);
  }

  get fraction(): number {
    return this.rootsVisited / (this.roots?.length || 1);
  }

  begin(round: number): void {
    this.round = round;
    this.hasReachedShape = false;
    this.rootsVisited = 0;
    // Single words are found, and offered, once.
    if (!this.roots) this.adopt(null, this.growth.firstWords(this.ranking.supportFor(1, 0)), true);
    this.roots = (this.roots ?? this.waiting).filter(
      (root) => root.positive >= this.supportBelow(root),
    );
    this.waiting = [...this.roots];
  }

  walk(until: number): boolean {
    const { meter, waiting } = this;
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (!node.parent) this.rootsVisited++;
      if (node.positive >= this.supportBelow(node) && meter.allows(WORK_PER_NODE)) {
        this.growth.stack.top = node.stackTop;
        this.expand(node);
      }
      if (meter.spent >= until || meter.hasRefused) return true;
    }
    return false;
  }

  private expand(node: Node): void {
    const { growth } = this;
    const hasShape = node.phraseCount === this.round;
    if (hasShape) this.hasReachedShape = true;
    const endsPhrase = !(this.flags[node.word] & STOP) && (!hasShape || this.hasTags);
    const inOrder = endsPhrase ? growth.inTextOrder(node.matches) : null;
    if (node.phraseLength < this.settings.words) {
      const branches = growth.extend(node.matches, this.supportBelow(node));
      this.adopt(node, branches, false);
    }
    if (!inOrder) return;
    if (hasShape) this.addTags(node, inOrder);
    else this.adopt(node, growth.open(inOrder, this.supportBelow(node)), true);
  }

  /** The positive weight that anything grown from a node must keep. */
  private supportBelow({ size, score, partScore }: Node): number {
    return this.ranking.supportFor(size + 1, Math.max(score, partScore));
  }

  /** Makes nodes of the branches, offers them, and leaves them waiting with the best on top. */
  private adopt(parent: Node | null, branches: Branch[], opensPhrase: boolean): void {
    if (branches.length === 0) return;
    const nodes: Node[] = [];
    for (const branch of branches) nodes.push(this.nodeOf(parent, branch, opensPhrase));
    nodes.sort(byScore);
    if (nodes[0].phraseCount === this.round) {
      for (const node of nodes) this.offer(node);
    }
    for (let i = nodes.length - 1; i >= 0; i--) this.waiting.push(nodes[i]);
  }

  private offer(node: Node): void {
    const { word, score, size, partScore } = node;
    if (this.flags[word] & STOP || score < this.ranking.floorFor(size, partScore)) return;
    this.ranking.offer({ tags: [], phrases: phrasesOf(node) }, size, score);
  }

  private nodeOf(parent: Node | null, branch: Branch, opensPhrase: boolean): Node {
    const { word, positive, negative, matches } = branch;
    const { ranking } = this;
    return {
      word,
      positive,
      negative,
      matches,
      parent,
      size: (parent?.size ?? 0) + 1,
      phraseCount: (parent?.phraseCount ?? 0) + Number(opensPhrase),
      phraseLength: parent && !opensPhrase ? parent.phraseLength + 1 : 1,
      score: ranking.scorer.score(positive, negative),
      partScore: parent ? Math.max(parent.score, parent.partScore, ranking.partScoreOf(word)) : 0,
      stackTop: this.growth.stack.top,
    };
  }

  private addTags(node: Node, matches: TextMatches): void {
    const { ranking } = this;
    this.tagGrowth.grow(matches, Math.max(node.score, node.partScore), {
      mostTags: this.settings.tags,
      floorFor: (tagCount, partScore) => ranking.floorFor(node.size + tagCount, partScore),
      offer: (tags, score) =>
        ranking.offer({ tags, phrases: phrasesOf(node) }, node.size + tags.length, score),
    });
  }
}

function byScore(a: Node, b: Node): number {
  return b.score - a.score;
}
