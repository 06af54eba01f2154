import { flatten, groupBy } from '../arrays.js';
import { gapBetween, widthOf } from '../page/box.js';
import { type Line, lineOf } from '../page/line.js';
import { type Block, blockOf, linesOf, textOf } from './block.js';
import { dropBylines, keepOnlyTitle } from './front-matter.js';
import { hasBadge } from './lists.js';
import type { Outline } from './outline.js';
import {
  BULLET,
  CAPTION,
  CONTENTS_ENTRY,
  LABEL,
  LOWER_CASE_START,
  SOURCE_NOTE,
} from './patterns.js';
import { type Candidate, demoteIntruders, ranksOf } from './ranks.js';
import { isSetIn, roundSize, type Typography } from './typography.js';

const MAX_LINES = 3;
const MAX_CHARACTERS = 200;
/** Beside the size of the body. */
const LARGER = 1.12;
const TITLE = 1.5;
const SMALLEST = 0.88;

const SECTION_NUMBER = /^((?:\d{1,2}|[A-Z](?=\.)|[IVX]+(?=\.))(?:[.-]\d{1,3})*)\.? +(?=\S)/;
const DIVISION = `chapter part appendix section kapitel teil anhang chapitre partie annexe capítulo
  parte apéndice capitolo appendice hoofdstuk bijlage rozdział глава часть приложение`.replace(
  /\s+/g,
  '|',
);
const NAMED_NUMBER = new RegExp(`^(?:${DIVISION}) (\\w{1,2})\\b`, 'i');
/** A line that only numbers the title below it. */
const CHAPTER = new RegExp(`^(?:(?:${DIVISION}) +\\w{1,5}|\\d{1,2}|第.{1,4}[章部])\\.?$`, 'i');
const SPELT_NUMBER =
  /^(?:chapter )?(?:(?:twenty|thirty)?-?(?:one|two|three|four|five|six|seven|eight|nine)?|ten|eleven|twelve|[a-z]{3,5}teen)$/i;

/** A heading has a word, or a section's number and a year. */
const NAME = /\p{L}{2}|^\d+(?:\.\d+)+\.? (?:19|20)\d\d(?:[-–]\d+)?$/u;

/** An item after a dash, or a table's unit in brackets. */
const ASIDE = /^[-–—] \S+$|^\[[^\]]* [^\]]*\]$|^\([^)]*\)$/;

/** These label a box, and start no section. */
const ADMONITION = /^(?:note|tip|hint|warning|caution|important|attention|danger|see also)[:!]?$/i;

/** A date or a mail address, as stands below a title. */
const BYLINE = /^(?:\d\d?\.? [^\s\d]+|[^\s\d]+ \d\d?,) \d{4}$|\w@\w+\./;

/**
 * Turns paragraphs into headings: those that are short, look unlike the body and lead into text.
 * The levels follow the order of their looks, and then the depth of their numbers.
 */
export function markHeadings(
  pages: readonly Block[][],
  typography: Typography,
  outline: Outline,
  startsDocument: boolean,
): void {
  for (const blocks of pages) joinChapterNumbers(blocks, typography);
  const blocks = flatten(pages).filter(({ name }) => name !== 'div');
  const textLooks = findTextLooks(blocks);
  const isTagged = blocks.some(({ name }) => /^h\d$/.test(name));
  const candidates = new Map<Block, Candidate>();
  const indexes = [...blocks.keys()].filter((i) => mayStandOut(blocks[i], typography));
  for (const i of indexes.reverse()) {
    const [block, next] = [blocks[i], blocks[i + 1]];
    const candidate = candidateOf(block, typography, textLooks);
    if (
      !candidate ||
      (isTagged && candidate.line.tag && candidate.line.size < LARGER * typography.size)
    )
      continue;
    const below = candidates.get(next);
    const isLarge = candidate.line.size >= LARGER * typography.size;
    const isSure =
      isLarge ||
      candidate.depth > 0 ||
      (candidate.isCapitals && candidate.line.size > 1.05 * typography.size);
    if (below)
      candidate.leads =
        below.leads && (candidate.rank > below.rank || candidate.depth > 0 || below.depth > 0);
    else
      candidate.leads =
        next !== undefined &&
        (leadsInto(block, next, typography.size, isSure) ||
          // A subsection in a font of its own may start with anything but a contents' next entry.
          (candidate.depth > 1 &&
            candidate.line.font !== typography.font &&
            !/^\d/.test(textOf(next))));
    if (isLarge || candidate.depth > 0 || isSetApart(blocks[i - 1], block, next))
      candidates.set(block, candidate);
  }
  // A look that mostly leads into text is a heading's everywhere, and one that seldom does is a label's.
  const byLook = groupBy([...candidates.values()], ({ line }) => lookOf(line));
  const lasts = new Set(pages.map((page) => page.at(-1)));
  const largest = Math.max(0, ...[...byLook.values()].map(([{ line }]) => line.size));
  const likely = [...byLook.values()].flatMap((alike) => {
    const share = alike.filter(({ leads }) => leads).length / alike.length;
    const { size } = alike[0].line;
    const isLarge = size >= LARGER * typography.size;
    const isTitle =
      isLarge &&
      (size === largest || size >= TITLE * typography.size) &&
      alike.length <= 2 * pages.length;
    return alike.filter(
      ({ block, leads, depth, isCapitals }) =>
        isTitle ||
        (leads
          ? share > 0.3 || depth > 0
          : share > 0.6 && (isLarge || depth > 0 || isCapitals || lasts.has(block))),
    );
  });
  // "2." in a humbler look than "1.1" numbers an item of a list.
  const subsection = likely.reduce(
    (most, { depth, rank }) => Math.max(most, depth > 1 ? rank : 0),
    0,
  );
  const headings = likely.filter(
    ({ depth, rank, line }) =>
      depth !== 1 || rank >= subsection || line.size >= LARGER * typography.size,
  );
  const ranks = ranksOf(headings);
  if (startsDocument && pages.length > 2) keepOnlyTitle(pages[0], ranks);
  if (startsDocument) dropBylines(pages[0], ranks);
  demoteIntruders(
    blocks.flatMap((block) => (ranks.has(block) && candidates.get(block)) || []),
    ranks,
  );
  outline.learn([...ranks.values()]);
  for (const block of blocks) {
    const rank = ranks.get(block);
    if (rank !== undefined) block.name = `h${outline.enter(rank, candidates.get(block)?.number)}`;
  }
}

/** A quick test that most paragraphs fail. */
function mayStandOut({ name, parts }: Block, { size, font }: Typography): boolean {
  if (name !== 'p') return false;
  const line = parts[0][0];
  if (
    line.size < SMALLEST * size ||
    parts[0].length > (line.size >= TITLE * size ? 2 : 1) * MAX_LINES
  )
    return false;
  return line.size >= LARGER * size || line.font !== font || !/^.?[a-z]{2}|^[a-z]/.test(line.text);
}

function candidateOf(
  block: Block,
  typography: Typography,
  textLooks: ReadonlySet<string>,
): Candidate | null {
  const [lines] = block.parts;
  const [line] = lines;
  const isTitle = line.size >= TITLE * typography.size;
  const text = textOf(block);
  if (text.length > MAX_CHARACTERS || !NAME.test(text) || line.font.isMathematical) return null;
  if (
    BULLET.test(text) ||
    ASIDE.test(text) ||
    CAPTION.test(text) ||
    SOURCE_NOTE.test(text) ||
    ADMONITION.test(text) ||
    SPELT_NUMBER.test(text) ||
    hasBadge(line) ||
    BYLINE.test(text) ||
    CONTENTS_ENTRY.test(text) ||
    hasColumns(lines[lines.length - 1])
  )
    return null;
  const section = SECTION_NUMBER.exec(text)?.[1];
  const depth = section?.split(/[.-]/).length ?? 0;
  const number = section ?? NAMED_NUMBER.exec(text)?.[1];
  const isAll = (test: (font: Line['font']) => boolean): boolean =>
    lines.every(
      (one) =>
        isSetIn(one, (font) => test(font) || font.isMonospaced) &&
        one.runs.some(({ style }) => test(style.font)),
    );
  const isBold = !typography.font.isBold && isAll((font) => font.isBold);
  const isCapitals = /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);
  const isText = !isTitle && textLooks.has(lookOf(line));
  const isLarge = line.size >= LARGER * typography.size && !isText;
  const isOtherFont =
    !isText &&
    line.size > 0.97 * typography.size &&
    isAll((font) => font !== typography.font && !font.isMonospaced);
  const isSentence =
    /[.,;]$/.test(text) ||
    (depth === 0 &&
      (LOWER_CASE_START.test(text) || text.endsWith(':') || (!isLarge && /: \p{Ll}/u.test(text))));
  const isShort = lines.length === 1 && text.length < 80;
  const standsOut = isLarge
    ? !isSentence || (isShort && line.size > 1.3 * typography.size) || depth > 0
    : (!isSentence || (isBold && depth > 1)) &&
      (isBold || (isOtherFont && (isShort || depth > 0)) || (isShort && (isCapitals || depth > 1)));
  if (!standsOut) return null;
  const rank =
    roundSize(line.size) * 100 +
    ((isLarge ? line.font.isBold : isBold) ? 40 : 0) +
    (isCapitals && !isLarge ? 20 : 0) -
    (line.font.isItalic ? 10 : 0) -
    (isLarge ? 0 : Math.max(depth, 1));
  return { block, line, number, depth, rank, isCapitals, leads: false };
}

const lookOf = ({ font, size }: Line): string => `${font.name} ${font.isBold} ${roundSize(size)}`;

/** The looks that are mostly used for long paragraphs. */
function findTextLooks(blocks: readonly Block[]): Set<string> {
  const balance = new Map<string, number>();
  blocks.forEach(({ name, parts }) => {
    if (name !== 'p') return;
    const lines = parts[0];
    const isLong =
      lines.length > MAX_LINES || (lines.length > 1 && lines[lines.length - 1].text.endsWith('.'));
    const look = lookOf(lines[lines.length >> 1]);
    balance.set(look, (balance.get(look) ?? 0) + (isLong ? lines.length : -1));
  });
  return new Set([...balance].filter(([, lead]) => lead > 0).map(([look]) => look));
}

/** Words far apart are labels in a row, or a title and its page. A gap may follow the number. */
function hasColumns({ runs, size }: Line): boolean {
  return runs.some(
    (run, i) =>
      i > 0 &&
      run.left - runs[i - 1].right > 2 * size &&
      (i > 2 || !/\d|^[A-Z]+\.$/.test(runs[i - 1].text)),
  );
}

function leadsInto(block: Block, next: Block, bodySize: number, isSure: boolean): boolean {
  const lines = linesOf(next);
  if (lines.length === 0) return false;
  const isBelow = next.top > block.top && gapBetween(block, next) < 4 * bodySize;
  if (isBeside(block, next, bodySize)) return true;
  if (!isSure && (!isBelow || next.top - block.bottom > 3 * bodySize)) return false;
  if (next.name !== 'p') return true;
  const isText =
    lines.length > 1 ||
    lines[0].text.length > 40 ||
    /[.:。]$/.test(lines[0].text) ||
    BULLET.test(lines[0].text);
  return (
    isText && lines[0].size > 0.75 * bodySize && (isSure || !LOWER_CASE_START.test(lines[0].text))
  );
}

/** A heading in the margin is level with the start of its text, which is much wider or an item. */
function isBeside(block: Block, next: Block, bodySize: number): boolean {
  const isLevel = next.top < block.bottom && next.top > block.top - 3 * bodySize;
  const [line] = linesOf(next);
  const isText = widthOf(next) > 2 * widthOf(block) || LABEL.test(line?.runs[0].text);
  return isLevel && isText && next.left > block.right && next.left - block.left < 20 * bodySize;
}

/** A heading is no nearer to what is above it than to what it heads, and is no part of a caption. */
function isSetApart(above: Block | undefined, block: Block, below: Block | undefined): boolean {
  if (!above || !below || above.top > block.top) return true;
  const gap = block.top - above.bottom;
  const [line] = linesOf(above);
  if (
    above.name === 'p' &&
    CAPTION.test(line.text) &&
    above.parts[0].length === 1 &&
    gap < line.size
  )
    return false;
  return gap > 0.7 * (below.top - block.bottom);
}

function joinChapterNumbers(blocks: Block[], { size }: Typography): void {
  for (let i = blocks.length - 2; i >= 0; i--) {
    if (blocks[i].name !== 'p' || !CHAPTER.test(blocks[i].parts[0][0].text)) continue;
    const [number, title] = [blocks[i], blocks[i + 1]];
    if (title.name !== 'p' || number.parts[0].length > 1) continue;
    const [[line], [first]] = [number.parts[0], title.parts[0]];
    const isAbove = first.top > line.top && first.top - line.bottom < 3 * first.size;
    if (
      isAbove &&
      Math.min(line.size, first.size) >= LARGER * size &&
      !SECTION_NUMBER.test(first.text)
    )
      blocks.splice(i, 2, blockOf('p', [inLookOf(first, line), ...title.parts[0]]));
  }
}

function inLookOf({ font, size }: Line, { text, left, right, baseline, turn, tag }: Line): Line {
  const style = { font, size, baseline, href: null, isStruck: false };
  return lineOf([{ text, left, right, isSpaced: false, style }], turn, tag);
}
