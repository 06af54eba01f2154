import { shareOf, splitBefore } from '../arrays.js';
import { isFigure, LOWER_CASE_START } from '../layout/patterns.js';
import type { Extent } from '../page/box.js';
import { type Line, wouldFit } from '../page/line.js';
import { spanOf } from './columns.js';
import { INTERLEAVED, phrasesOf, type TextRow } from './phrases.js';
import { areTied, type Tie } from './ties.js';

// In font sizes, from one baseline to the next.
const WIDEST_LEADING = 1.7;
const BLANK_LINE = 1.9;
const PADDING = 0.15;

const UNFINISHED = /(?:[,/&-]|\b(?:and|or|of|for|the|to|in|with|by))$/;

/** A text row's first phrase in each column. */
type Slots = (Line | undefined)[];

/**
 * Tells which text rows start a row of the table, and which go on with wrapped cells. `bands` are
 * the text rows between one rule and the next, of which the first may be a header's.
 */
export function groupRows(
  bands: readonly (readonly TextRow[])[],
  columns: readonly Extent[],
  ties: readonly Tie[],
  startsWithHeader: boolean,
): TextRow[][] {
  const total = bands.reduce((sum, { length }) => sum + length, 0);
  const firstOfBody = Number(startsWithHeader);
  const isGrouped = rulesPartGroups(bands.slice(firstOfBody), columns, ties);
  return bands.flatMap((band, at) => {
    if (band.length === 1) return [[...band]];
    const slots = band.map((row) => slotsOf(row, columns));
    const isBody =
      (isGrouped && at >= firstOfBody) ||
      (bands.length <= 3 && band.length > 0.6 * total && slots.filter(opensRow).length > 2);
    return bands.length === 1 || isBody || holdsRecords(slots) || isPartedByBlanks(band, slots)
      ? splitBand(
          band,
          slots,
          columns,
          ties.filter(({ top }) => top > band[0].top && top < band[band.length - 1].bottom),
        )
      : [[...band]];
  });
}

function joinTied(band: readonly TextRow[], ties: readonly Tie[]): TextRow[][] {
  return splitBefore(band, (row, above) => !areTied(ties, above.baseline, row.baseline));
}

function slotsOfTied(rows: readonly TextRow[], columns: readonly Extent[]): Slots {
  return slotsOf({ phrases: phrasesOf(rows) }, columns);
}

export function slotsOf({ phrases }: Pick<TextRow, 'phrases'>, columns: readonly Extent[]): Slots {
  const slots: Slots = new Array(columns.length).fill(undefined);
  phrases.forEach((phrase) => {
    slots[spanOf(phrase, columns).first] ??= phrase;
  });
  return slots;
}

const countOf = (slots: Slots): number => slots.filter(Boolean).length;
const hasFigure = (phrase: Line | undefined): boolean =>
  phrase !== undefined && isFigure(phrase.text);
const isBold = (slots: Slots): boolean => slots.every((phrase) => !phrase || phrase.font.isBold);
const runsOn = ({ text }: Line): boolean => LOWER_CASE_START.test(text) || /^\(\D/.test(text);
/** The case of a key or a name in code says nothing. */
const goesOnInWords = (line: Line): boolean => runsOn(line) && !line.font.isMonospaced;

function opensRow(slots: Slots): boolean {
  return slots[0] !== undefined && countOf(slots) > 1 && !runsOn(slots[0]);
}

/** Numbers do not wrap, so one below another is in a new row. */
function clashes(above: Slots, below: Slots): boolean {
  return below.some((phrase, i) => hasFigure(phrase) && hasFigure(above[i]));
}

/** Nor does a cell say the same on two lines. */
function repeats(above: Slots, below: Slots): boolean {
  return below.some((phrase, i) => phrase !== undefined && phrase.text === above[i]?.text);
}

/**
 * Whether there are many rows between the rules. Text rows that are tied count as one.
 * Cells that wrap would not all take as many lines as the others, nor start each line afresh.
 */
function rulesPartGroups(
  bands: readonly (readonly TextRow[])[],
  columns: readonly Extent[],
  ties: readonly Tie[],
): boolean {
  if (bands.length < 2) return false;
  const tied = bands.map((band) => joinTied(band, ties));
  const lengths = new Set(tied.map(({ length }) => length));
  if (lengths.size === 1 && tied[0].length < 3) return false;
  const areFresh = tied.flatMap((band) => {
    const [first, ...later] = band.map((rows) => slotsOfTied(rows, columns));
    return later.map(
      (slots) =>
        slots[0] !== undefined &&
        countOf(slots) >= Math.max(2, columns.length - 1) &&
        slots.every((line, i) => !line || !goesOnInWords(line) || runsOn(first[i] ?? line)),
    );
  });
  return areFresh.length > 1 && shareOf(areFresh, Boolean) >= 0.8;
}

function holdsRecords(band: readonly Slots[]): boolean {
  const full = band.filter((slots) => countOf(slots) > 1);
  const records = full.filter(
    (slots, i) => i > 0 && (clashes(full[i - 1], slots) || repeats(full[i - 1], slots)),
  );
  const isLabelled = (slots: Slots): boolean =>
    slots.some((phrase) => phrase && /^\p{Lu}/u.test(phrase.text));
  return (
    records.length > 1 ||
    (records.length === 1 &&
      full.length === 2 &&
      (full.every(isLabelled) || repeats(full[0], full[1])))
  );
}

/** Whether a new label and its cells follow a blank line right across. */
function isPartedByBlanks(band: readonly TextRow[], slots: readonly Slots[]): boolean {
  return band.some(
    ({ baseline, size }, i) =>
      i > 0 &&
      baseline - band[i - 1].baseline > BLANK_LINE * size &&
      opensRow(slots[i]) &&
      slots.slice(0, i).some(opensRow),
  );
}

function splitBand(
  band: readonly TextRow[],
  slots: readonly Slots[],
  columns: readonly Extent[],
  ties: readonly Tie[],
): TextRow[][] {
  const steps = band.map((row, i) =>
    i > 0
      ? (row.baseline - band[i - 1].baseline) / Math.min(...row.phrases.map(({ size }) => size))
      : Infinity,
  );
  const openings = steps
    .filter((_, i) => i > 0 && opensRow(slots[i]) && steps[i] > INTERLEAVED)
    .sort((a, b) => a - b);
  const usual = openings[openings.length >> 1] ?? 0;
  // A cell that is centred beside a taller one starts below the first line of its row.
  const starts = new Map(joinTied(band, ties).map((tied) => [tied[0], slotsOfTied(tied, columns)]));
  const rows: TextRow[][] = [];
  let above: Slots = [];
  band.forEach((row, i) => {
    const step = steps[i];
    const isTied = i > 0 && areTied(ties, band[i - 1].baseline, row.baseline);
    // Where ties show the wrapped cells, spacing has nothing to add.
    const isCloser = step < INTERLEAVED || (ties.length === 0 && step < usual - PADDING);
    const mayWrap = ties.length > 0 || usual === 0 || step < usual + PADDING;
    const wrapsTo = (below: Slots): boolean => wraps(above, below, slots[i + 1], columns);
    const goesOn =
      !clashes(above, slots[i]) &&
      (isTied ||
        (step < WIDEST_LEADING &&
          (isCloser || (mayWrap && wrapsTo(slots[i]) && wrapsTo(starts.get(row) ?? slots[i])))));
    if (goesOn) rows[rows.length - 1].push(row);
    else rows.push([row]);
    above = goesOn ? slots[i].map((phrase, column) => phrase ?? above[column]) : slots[i];
  });
  return rows;
}

/** Judges by the words, where rows are as close as the lines within them. */
function wraps(
  above: Slots,
  below: Slots,
  next: Slots | undefined,
  columns: readonly Extent[],
): boolean {
  const isFull = (column: number): boolean => {
    const [last, line] = [above[column], below[column]];
    if (!last || !line || hasFigure(last)) return false;
    return (
      last.text.includes(' ') &&
      !wouldFit(line, columns[column].right - columns[column].left - (last.right - last.left))
    );
  };
  const startsAfresh = (column: number): boolean =>
    /^\p{Lu}\p{Ll}/u.test(below[column]?.text ?? '') &&
    above[column]?.text.includes(' ') === true &&
    !isFull(column);
  if (repeats(above, below) || (isBold(above) && countOf(below) > 1 && !isBold(below)))
    return false;
  const [last, label] = [above[0], below[0]];
  if (!label) {
    return below.every(
      (line, i) => !line || !above[i] || (!hasFigure(above[i]) && runsOn(line)) || isFull(i),
    );
  }
  if (!last) return false;
  const isContinued = (goesOnInWords(label) && !runsOn(last)) || UNFINISHED.test(last.text);
  if (countOf(above) > 1 && countOf(below) > 1)
    return isContinued && below.every((line, i) => !hasFigure(line) && !startsAfresh(i));
  const hangs =
    label.left > last.left + 0.3 * label.size && Math.abs((next?.[0]?.left ?? 0) - label.left) > 1;
  return isContinued || (last.font === label.font && isFull(0) && (hangs || runsOn(label)));
}
