// Many rules fit a few examples. The unlabelled pages choose among them: the best rule is the one
// whose answers there look most like its answers on the examples.

import { endOf } from '@weblode/html-tree';
import { costOfSpot, isPart, type Spot } from '../locating/locate.js';
import { mean, share, sortedBy, spread, unique } from '../page/lists.js';
import { holds, type Scope, wordsBefore } from '../page/nodes.js';
import { keyOf } from '../page/text.js';
import { type Found, findByRule, findField, NO_NODE } from '../reading/find.js';
import {
  hasLabel,
  inlineLabel,
  pathAt,
  pathLikeness,
  runsOn,
  shapeLikeness,
} from '../reading/looks.js';
import type { Field, Look, Rule } from '../scraper.js';
import { labelsOf, type Proposing, proposeRules } from './propose.js';

/** What a field holds in one page or item: for each of its values, the places that have it. */
export interface Lesson {
  readonly scope: Scope;
  readonly values: readonly (readonly Spot[])[];
}

interface FieldOptions extends Proposing {
  /** How many values a rule must give to be worth having. Above 1, some lessons may be wrong. */
  readonly support?: number;
}

interface Candidate {
  readonly rule: Rule;
  readonly cost: number;
  /** The values that it gives, as `lesson:value`. */
  readonly hits: readonly string[];
  readonly mistakes: number;
  readonly shown: readonly Shown[];
}

/** The first value that a rule gives in a lesson. */
type Shown = { scope: Scope; found: Found };

const MOST_SPOTS = 14;
const MOST_PARTS = 5;
const MOST_TEACHING = 3;
const MOST_TRIED = 1000;
const FINALISTS = 48;
const FINALISTS_OF_A_PLACE = 14;
const MOST_RULES = 6;
const NEARLY = 0.18;

// A rule's merit is the sum of these. Its answers on unlabelled pages add up to 0.5, or take away more.
const WEIGHTS = { hits: 0.6, mistakes: -2, cost: -0.02, variety: 0.25, agreement: 0.04 };

/** Gives undefined if no rule gives any of the values. */
export function learnField(lessons: readonly Lesson[], options: FieldOptions): Field | undefined {
  const { scopes, many, support = 1 } = options;
  const total = lessons.flatMap(({ values }) => values).length;
  const hasSeveral = lessons.some(({ values }) => values.length > 1);
  const field: Field = { rules: [], many };
  const given = new Set<string>();
  const shown: Shown[] = [];
  let open = scopes;
  let rival: Rule | undefined;
  while (given.size < total && field.rules.length < MOST_RULES) {
    const round = { ...options, many: Boolean(field.many) };
    const areOpen = lessons.map(({ scope }) => round.many || findField(field, scope).length === 0);
    const fit = ({ hits, mistakes }: Candidate): number =>
      (WEIGHTS.hits * hits.length + WEIGHTS.mistakes * mistakes) / total;
    const tolerance = given.size === 0 && support === 1 ? 10 : 1;
    const useful = candidatesFor(lessons, given, areOpen, round).filter(
      ({ hits, mistakes }) => hits.length >= support && mistakes < hits.length * tolerance,
    );
    const best = choose(useful, fit, open, round);
    if (!best) break;
    if (field.rules.push(best.rule) === 1) rival = best.rival;
    for (const hit of best.hits) given.add(hit);
    shown.push(...best.shown);
    field.many &&= hasSeveral || scopes.some((scope) => findField(field, scope).length > 1);
    if (!field.many) open = open.filter((scope) => findField(field, scope).length === 0);
  }
  if (field.rules.length === 0) return undefined;
  const seen = { ...lookOf(shown, scopes), rival };
  const isLabelled = (scope: Scope): boolean =>
    findField(field, scope)
      .slice(0, 1)
      .every((found) => hasLabel(scope.tree, found, seen.label));
  if (share(scopes, isLabelled) < 0.8) seen.label = undefined;
  return { rules: field.rules, ...(field.many && { many: true }), seen };
}

function candidatesFor(
  lessons: readonly Lesson[],
  given: ReadonlySet<string>,
  open: readonly boolean[],
  options: FieldOptions,
): Candidate[] {
  const wanted = lessons.flatMap(({ scope, values }, at) =>
    values.flatMap((spots, place) =>
      open[at] && !given.has(`${at}:${place}`) ? { scope, spots } : [],
    ),
  );
  const proposals = new Map<string, { rule: Rule; cost: number; node: number }>();
  for (const { scope, spots } of spread(wanted, MOST_TEACHING)) {
    const likeliest = sortedBy(spots, (each) => costOfSpot(scope.tree, each, options.field));
    const wholes = likeliest.filter((each) => !isPart(each)).slice(0, MOST_SPOTS);
    for (const spot of [...wholes, ...likeliest.filter(isPart).slice(0, MOST_PARTS)]) {
      for (const [rule, cost] of proposeRules(scope, spot, options)) {
        const key = JSON.stringify(rule);
        if (cost < (proposals.get(key)?.cost ?? Infinity))
          proposals.set(key, { rule, cost, node: spot.node });
      }
    }
  }
  const keysOf = (spots: readonly Spot[], place: number) =>
    spots.map(({ text }) => [keyOf(text), place] as const);
  const places = lessons.map(({ values }) => new Map(values.flatMap(keysOf)));
  const faultless = new Map<number, number>();
  let tried = 0;
  return sortedBy(proposals.values(), ({ cost }) => cost).flatMap(({ rule, cost, node }) => {
    if ((faultless.get(node) ?? 0) >= FINALISTS_OF_A_PLACE || tried++ > MOST_TRIED) return [];
    const hits = new Set<string>();
    const shown: Shown[] = [];
    let mistakes = 0;
    for (const [at, { scope }] of lessons.entries()) {
      if (!open[at]) continue;
      for (const [order, found] of findByRule(rule, scope, options.many).entries()) {
        const place = places[at].get(keyOf(found.text));
        if (place === undefined) mistakes++;
        else if (!given.has(`${at}:${place}`)) hits.add(`${at}:${place}`);
        if (place !== undefined && order === 0) shown.push({ scope, found });
      }
    }
    if (mistakes === 0 && hits.size === wanted.length)
      faultless.set(node, (faultless.get(node) ?? 0) + 1);
    return shown.length > 0 ? { rule, cost, hits: [...hits], mistakes, shown } : [];
  });
}

function choose(
  candidates: readonly Candidate[],
  fit: (candidate: Candidate) => number,
  open: readonly Scope[],
  { scopes, many }: FieldOptions,
): (Candidate & { rival?: Rule }) | undefined {
  const promise = (candidate: Candidate): number => fit(candidate) + WEIGHTS.cost * candidate.cost;
  // No one place on the page may crowd out the others.
  const counts = new Map<number, number>();
  const finalists = sortedBy(candidates, (candidate) => -promise(candidate))
    .filter(({ shown: [{ found }] }) => {
      counts.set(found.node, (counts.get(found.node) ?? 0) + 1);
      return (counts.get(found.node) as number) <= FINALISTS_OF_A_PLACE;
    })
    .slice(0, FINALISTS);
  const answers = finalists.map(({ rule }) => open.map((scope) => findByRule(rule, scope, many)));
  const isSaidElsewhere = (found: Found | undefined, place: number): boolean =>
    answers.some(
      ({ [place]: [other] }) =>
        found && other?.text === found.text && areApart(open[place], found, other),
    );
  const merits = finalists.map((candidate, at) => {
    const judge = judgeFor(candidate, scopes, many);
    const texts = answers[at].flatMap((found) => found[0]?.text ?? []);
    const distinct = unique(texts).length;
    const gains = answers[at].map((found, place) =>
      found.length > 0 ? gainOf(judge(open[place], found)) : 0,
    );
    // A menu that happens to hold the example says the same on every page.
    const variety = distinct > 1 ? 0.8 + (0.2 * distinct) / texts.length : 0;
    const agreement = mean(
      answers[at].map(([found], place) => Number(isSaidElsewhere(found, place))),
    );
    return (
      promise(candidate) + mean(gains) + WEIGHTS.variety * variety + WEIGHTS.agreement * agreement
    );
  });
  const [best, ...rest] = sortedBy(finalists.keys(), (at) => -merits[at]);
  const differs = (at: number): boolean =>
    share([...open.keys()], (place) => {
      const [[ours], [theirs]] = [answers[best][place], answers[at][place]];
      return ours && theirs && !ours.text.includes(theirs.text) && !theirs.text.includes(ours.text);
    }) >= 0.2;
  const rival = rest.find((at) => merits[at] > merits[best] - NEARLY && differs(at)) ?? -1;
  return finalists[best] && { ...finalists[best], rival: finalists[rival]?.rule };
}

/** A wrong answer costs more than a right one earns. */
function gainOf(likeness: number): number {
  return (likeness - 0.5) * (likeness < 0.5 ? 3 : 1);
}

function areApart({ tree }: Scope, { node: a }: Found, { node: b }: Found): boolean {
  return a !== b && (Math.min(a, b) === NO_NODE || !holds(tree, Math.min(a, b), Math.max(a, b)));
}

function lookOf(shown: readonly Shown[], scopes: readonly Scope[]): Look {
  const [{ scope, found }] = shown;
  const beside = (): string | undefined =>
    labelsOf(scope, found.node, scopes).find(({ isBeside }) => isBeside)?.label;
  const label = found.node === NO_NODE ? undefined : (inlineLabel(found) ?? beside());
  const isShared =
    label && shown.every((each) => hasLabel(each.scope.tree, { ...each.found, rule: {} }, label));
  const values = unique(shown.map((each) => each.found.text.slice(0, 200))).slice(0, 3);
  return { path: pathAt(scope.tree, found.node), label: isShared ? label : undefined, values };
}

/** Rates from 0 to 1 how much a rule's answer on a page is like its answers on the examples. */
function judgeFor(
  { shown }: Candidate,
  scopes: readonly Scope[],
  isMany: boolean,
): (scope: Scope, found: Found[]) => number {
  const { label, values } = lookOf(shown, scopes);
  const paths = unique(shown.map(({ scope, found }) => pathAt(scope.tree, found.node)));
  const fewest = Math.min(...shown.map(({ found }) => found.among));
  const markBefore = ({ lead }: Found): string =>
    /[([:|—–#]?$/.exec(lead.trimEnd().slice(-1))?.[0] ?? '';
  const marks = shown.map(({ found }) => markBefore(found));
  const mayRunOn = shown.some(({ scope, found }) => runsOn(scope.tree, found.node));
  return ({ tree }, found) => {
    const [first] = found;
    const isBlind = first.byPlace || (fewest > 1 && !first.rule.label && !isMany);
    // An element that is named as the examples were is believed, even if it says "Sold out".
    const floor = isBlind || found.length > 1 ? 0.2 : 0.55;
    const rate = ({ text, node }: Found): number =>
      (floor + (1 - floor) * shapeLikeness(text, values)) *
      (0.6 + 0.4 * Math.max(...paths.map((path) => pathLikeness(path, pathAt(tree, node))))) *
      (!mayRunOn && runsOn(tree, node) ? 0.6 : 1);
    // Several values of one field stand together, with at most a word or two between them.
    const isRun = found.every(
      ({ node }, at) =>
        at === 0 ||
        node === found[at - 1].node ||
        wordsBefore(tree, wordsBefore(tree, node)) < endOf(tree, found[at - 1].node),
    );
    // With fewer neighbours than in any example, and no label to go by, it may have slid into a gap.
    const mayHaveSlid = isBlind && label === undefined && first.among < fewest;
    const isOtherPart = !isMany && !marks.includes('') && !marks.includes(markBefore(first));
    const ifLabelled = mayHaveSlid || isOtherPart ? 0.45 : 1;
    const ifNot = isBlind ? 0.15 : 0.85;
    const labelled = hasLabel(tree, first, label) ? ifLabelled : ifNot;
    const together = found.length === 1 ? 1 : isRun ? 1.1 : 0.85;
    return mean(found.slice(0, 20).map(rate)) * labelled * together;
  };
}
