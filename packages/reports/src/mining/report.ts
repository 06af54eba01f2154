import type { CoverReport, CoverRow, Example, MineReport, MineRow } from '@weblode/corpus/mining';
import { counted, formatCount, percent } from '../numbers.js';

export type Report = MineReport | CoverReport;
export type Row = MineRow | CoverRow;

export interface Totals {
  positives: number;
  negatives: number;
  unit: string;
}

const MOST_WORDS_LISTED = 8;

/** What the rows' counts are out of. */
export function totalsOf(report: Report): Totals {
  return 'unit' in report ? report : { ...report.pages, unit: 'page' };
}

/** Each unfolded row, with the rows that are folded under it. */
export function familiesOf(rows: readonly Row[]): { row: Row; folded: Row[] }[] {
  const families = new Map<number, { row: Row; folded: Row[] }>();
  for (const row of rows) {
    if (row.foldedUnder === null) families.set(row.rank, { row, folded: [] });
    else families.get(row.foldedUnder)?.folded.push(row);
  }
  return [...families.values()];
}

export function gainOf(score: number): string {
  const gain = score / 1e9;
  return gain >= 0.001 ? gain.toFixed(3) : gain.toExponential(0);
}

/** Never rounds to none or all, which mean something in a filter. */
export function shareOf(count: number, total: number): string {
  const share = percent(count / total);
  if (share === '0%' && count > 0) return '<1%';
  return share === '100%' && count < total ? '>99%' : share;
}

export function isNoise(row: Row): boolean {
  return 'noise' in row && row.noise === true;
}

/** What else there is to say about a row, a remark a line. */
export function remarksOn(row: Row): string[] {
  if ('test' in row) return [`so far, on pages kept back: ${describePerformance(row.test)}`];
  if (!row.halves) return [];
  const halves = Object.entries(row.halves).map(
    ([half, { positives, negatives }]) =>
      `${half} ${formatCount(positives)} against ${formatCount(negatives)}`,
  );
  return [`apart: ${halves.join(', ')}`];
}

/** How the run was set up and how it came out, in sentences. `label` is what a cover gave its pages. */
export function summaryOf(report: Report, label?: string): string[] {
  const { sides, pages, hiddenWords, weightless } = report;
  const listed = hiddenWords.slice(0, MOST_WORDS_LISTED).join(', ');
  const unlisted = hiddenWords.length - MOST_WORDS_LISTED;
  return [
    `Compared ${counted(pages.positives, 'page')} (${sides.positive}) with ${formatCount(pages.negatives)} (${sides.negative}).`,
    listed && `Hid ${listed}${unlisted > 0 ? ` and ${formatCount(unlisted)} more` : ''}.`,
    weightless !== null && `Balanced lengths; ${counted(weightless, 'page')} got weight 0.`,
    ...('unit' in report ? miningOutcome(report) : coverOutcome(report, label)),
  ].filter((sentence): sentence is string => Boolean(sentence));
}

export function warningsOf({ warnings, exact }: Report): string[] {
  const cutShort =
    'Not exact: the work budget ran out, so better patterns may be missing. Raise --budget, or lower --top, --phrases or --gap.';
  return exact ? warnings : [...warnings, cutShort];
}

/** The text in pieces, of which those at odd places are the matches. */
export function piecesOf({ text, highlights }: Pick<Example, 'text' | 'highlights'>): string[] {
  const cuts = [0, ...highlights.flatMap(({ start, end }) => [start, end]), text.length];
  return cuts.slice(1).map((cut, i) => text.slice(cuts[i], cut));
}

function miningOutcome({ rows, unit, noiseLevel }: MineReport): string[] {
  if (rows.length === 0) return ['No pattern favours the positive side.'];
  const counting = unit === 'segment' ? ['Counted texts, not pages.'] : [];
  if (noiseLevel === null) return counting;
  const chance = rows.filter(isNoise).length;
  const verdict =
    chance === 0
      ? 'every row does better'
      : `${counted(chance, 'row does', 'rows do')} no better (marked ?)`;
  return [...counting, `Shuffled labels reach a gain of ${gainOf(noiseLevel)}; ${verdict}.`];
}

function coverOutcome(report: CoverReport, label?: string): string[] {
  const { rows, learning, test, unlabelledMatches } = report;
  const last = rows.at(-1);
  if (!last) return ['No rule picks out the positive pages.'];
  const size = ({ positives, negatives }: typeof test): string =>
    counted(positives + negatives, 'page');
  const unlabelled = counted(unlabelledMatches, 'unlabelled page');
  return [
    `On the ${size(learning)} learnt from: ${describePerformance(last.learning)}.`,
    `On the ${size(test)} kept back: ${describePerformance(last.test)}.`,
    label === undefined
      ? unlabelledMatches > 0
        ? `The rules match ${unlabelled}; --label NAME labels them.`
        : ''
      : `Labelled ${counted(unlabelledMatches, 'page')} ${label}.`,
  ];
}

function describePerformance({ precision, recall }: CoverRow['test']): string {
  return precision === null
    ? 'no match'
    : `precision ${percent(precision, 1)}, recall ${percent(recall, 1)}`;
}
