import { Growth, HIDDEN, STOP } from '../growth/growth.js';
import type { Branch, TextMatches } from '../growth/matches.js';
import { TagGrowth } from '../growth/tag-growth.js';
import type { SequenceIndex } from '../indexing/sequence-index.js';
import type { Token } from '../pattern.js';
import type { Units } from './labels.js';
import { type Node, phrasesOf } from './node.js';
import type { SearchOptions, SearchSettings } from './options.js';
import type { Ranking } from './ranking.js';
import type { WorkMeter } from './work-meter.js';

/** The shape of the patterns that one pass over the tree offers. */
export interface Round {
  readonly phrases: number;
  readonly tagged: boolean;
}

interface Workspace<Word extends Token> {
  readonly index: SequenceIndex<Word>;
  readonly units: Units;
  readonly meter: WorkMeter;
  readonly ranking: Ranking<Word>;
}

/** What visiting a node costs beyond the positions it examines, in positions. */
const WORK_PER_NODE = 100;

/** Walks the tree of patterns depth first, best child first, one node a step. */
export class Explorer<Word extends Token> {
  /** Whether this round met a pattern of its shape with room to improve. If not, none will. */
  hasReachedShape = false;
  private readonly settings: SearchSettings;
  private readonly meter: WorkMeter;
  private readonly ranking: Ranking<Word>;
  private readonly flags: Uint8Array;
  private readonly growth: Growth;
  private readonly tagGrowth: TagGrowth;
  private round: Round = { phrases: 1, tagged: false };
  private roots: Node[] | undefined;
  private rootsVisited = 0;
  private waiting: Node[] = [];

  constructor(workspace: Workspace<Word>, options: SearchSettings & SearchOptions<Word>) {
    const { index, units, meter, ranking } = workspace;
    this.settings = options;
    this.meter = meter;
    this.ranking = ranking;
    this.flags = flagsOf(index.vocabulary, options);
    this.growth = new Growth({ text: index.text, units, meter, flags: this.flags }, options);
    this.tagGrowth = new TagGrowth(index.text, units, meter);
  }

  get fraction(): number {
    return this.rootsVisited / (this.roots?.length || 1);
  }

  begin(round: Round): void {
    this.round = round;
    this.hasReachedShape = false;
    this.rootsVisited = 0;
    // Single words are found, and offered, once.
    this.roots ??= this.adopt(null, this.growth.firstWords(this.ranking.supportFor(1, 0)), true);
    this.roots = this.roots.filter((root) => root.positive >= this.supportBelow(root));
    this.waiting = [...this.roots];
  }

  /** Visits one node. Returns false when the round has none left. */
  step(): boolean {
    const node = this.waiting.pop();
    if (!node) return false;
    if (!node.parent) this.rootsVisited++;
    if (node.positive >= this.supportBelow(node) && this.meter.allows(WORK_PER_NODE)) {
      this.growth.stack.top = node.stackTop;
      this.expand(node);
    }
    return true;
  }

  private expand(node: Node): void {
    const hasShape = node.phraseCount === this.round.phrases;
    if (hasShape) this.hasReachedShape = true;
    if (node.phraseLength < this.settings.words) {
      this.postpone(
        this.adopt(node, this.growth.extend(node.matches, this.supportBelow(node)), false),
      );
    }
    if (this.flags[node.word] & STOP) return;
    if (!hasShape) {
      const matches = this.growth.inTextOrder(node.matches);
      this.postpone(this.adopt(node, this.growth.open(matches, this.supportBelow(node)), true));
    } else if (this.round.tagged) {
      this.addTags(node, this.growth.inTextOrder(node.matches));
    }
  }

  private postpone(nodes: Node[]): void {
    for (const node of nodes) this.waiting.push(node);
  }

  /** The positive weight that anything grown from a node must keep. */
  private supportBelow({ size, score, partScore }: Node): number {
    return this.ranking.supportFor(size + 1, Math.max(score, partScore));
  }

  /** Makes nodes of the branches and offers them. Returns them with the best last. */
  private adopt(parent: Node | null, branches: Branch[], opensPhrase: boolean): Node[] {
    const nodes = branches.map((branch) => this.nodeOf(parent, branch, opensPhrase));
    nodes.sort((a, b) => b.score - a.score);
    for (const node of nodes) {
      if (this.round.tagged || node.phraseCount !== this.round.phrases) break;
      if (this.flags[node.word] & STOP) continue;
      if (node.score < this.ranking.floorFor(node.size, node.partScore)) continue;
      this.ranking.offer({ tags: [], phrases: phrasesOf(node) }, node.size, node.score);
    }
    return nodes.reverse();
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
      supportFor: (tagCount, partScore) => ranking.supportFor(node.size + tagCount, partScore),
      offer(tags, positive, negative, partScore) {
        const size = node.size + tags.length;
        const score = ranking.scorer.score(positive, negative);
        if (score >= ranking.floorFor(size, partScore)) {
          ranking.offer({ tags, phrases: phrasesOf(node) }, size, score);
        }
        return score;
      },
    });
  }
}

function flagsOf<Word extends Token>(
  vocabulary: readonly Word[],
  { isHidden, isStopWord }: SearchOptions<Word>,
): Uint8Array {
  // The separator comes first, and like a hidden word is in no phrase.
  const flags = new Uint8Array(vocabulary.length + 1).fill(HIDDEN, 0, 1);
  vocabulary.forEach((word, i) => {
    flags[i + 1] = (isHidden?.(word) ? HIDDEN : 0) | (isStopWord?.(word) ? STOP : 0);
  });
  return flags;
}
