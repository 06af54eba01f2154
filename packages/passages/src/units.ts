// Links and code are passed over whole. Thai and Lao set sentences apart with a space alone.
const END =
  /\\.|(`+).+?\1|\[[^[\]]*\]\([^\s)]*\)|(?<stop>[.!?…؟۔।॥։።។\u037e]['"’”»)\]*]*\s+(?=[^\s\p{Ll}])|[。！？]+[」』”’）]*\s*|(?<=[\u0e01-\u0eff]) (?=[\u0e01-\u0eff]))/gu;
/** An initial, a short title such as "Dr", an ordinal, or letters with stops between them. */
const ABBREVIATION =
  /(?:^|[\s(*>])(?:\p{L}|\p{Lu}\p{Ll}{1,2}|Prof|Figs|\d{1,2}\\?|vs|cf|pp|ca|al|approx|bzw|vgl|(?:\p{L}{1,2}\.)+\p{L})$/u;

/** How good a place is to cut at. A `line` is one of a text with no sentences, such as a log. */
export const Cut = { never: 0, wrap: 1, line: 2, sentence: 3, row: 4, item: 5, block: 6 } as const;

/** A run of Markdown that is never cut: a sentence, a row, a line of code, or a heading. */
export interface Unit {
  readonly start: number;
  /** Of the place before it. */
  readonly cut: number;
  /** What a passage that begins with it must first repeat: a table's header, or a fence. */
  readonly opening?: string;
  /** What a passage that ends before it must add. */
  readonly closing?: string;
  readonly heading?: { readonly level: number; readonly markdown: string };
}

const FENCE = /^((?:[ >]|[-*+] |\d+[.)] )*)(`{3,}(?!.*`)|~{3,})/;
const TABLE_RULE = /^[ >]*\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?\r?$/;
const HEADING = /^ {0,3}(#{1,6})[ \t]+(.*\S)/;
const UNDERLINE = /^(?:={3,}|-{3,})\s*$/;
const ITEM = /^[ >]*(?:[-*+]|\d+[.)]) /;
const BLANK = /^[\s>]*$/;
const IN_MID_SENTENCE = /[\p{L}\p{N},-]\s*\n[ >]*\p{Ll}/u;

/** Reads Markdown line by line, as far as cutting it needs. */
export function unitsOf(markdown: string): Unit[] {
  const lines = markdown.split('\n');
  const starts = [0];
  for (const line of lines) starts.push(starts[starts.length - 1] + line.length + 1);
  const units: Unit[] = [];
  let previous = '';

  function cutBefore(i: number): number {
    if (ITEM.test(lines[i])) return /^[ >]/.test(lines[i]) ? Cut.row : Cut.item;
    // A colon introduces what follows.
    if (/[:：]\s*$/.test(previous)) return Cut.sentence;
    // As when a sentence runs on to the next page.
    if (IN_MID_SENTENCE.test(`${previous.slice(-4)}\n${lines[i].slice(0, 40)}`)) return Cut.wrap;
    return /^[ >]/.test(lines[i]) ? Cut.row : Cut.block;
  }
  const isTable = (i: number): boolean => lines[i].includes('|') && TABLE_RULE.test(lines[i + 1]);
  const isOwnBlock = (i: number): boolean =>
    [BLANK, FENCE, HEADING, ITEM].some((form) => form.test(lines[i])) || isTable(i);

  function readCode(first: number, [opener, prefix, fence]: string[]): number {
    const indent = prefix.replace(/[^>]/g, ' ');
    const opening = `${indent}${fence}${lines[first].slice(opener.length)}\n`;
    const isEnd = new RegExp(`^[ >]*${fence}+\\s*$`);
    let i = first + 1;
    for (; i < lines.length && !isEnd.test(lines[i]); i++) {
      if (i === first + 1 || BLANK.test(lines[i])) continue;
      const cut = BLANK.test(lines[i - 1]) ? Cut.sentence : Cut.line;
      units.push({ start: starts[i], cut, opening, closing: `\n${indent}${fence}` });
    }
    return i + 1;
  }

  function readTable(first: number): number {
    const indent = /^[ >]*/.exec(lines[first + 1])?.[0];
    const opening = `${indent}${lines[first].slice(indent?.length)}\n${lines[first + 1]}\n`;
    let i = first + 2;
    for (; lines[i]?.includes('|'); i++) {
      if (i > first + 2) units.push({ start: starts[i], cut: Cut.row, opening });
    }
    return i;
  }

  function readParagraph(first: number): number {
    const cuts = new Map<number, number>();
    let i = first + 1;
    for (; i < lines.length && !isOwnBlock(i); i++) cuts.set(starts[i], Cut.wrap);
    const sentences = sentenceStarts(markdown.slice(starts[first], starts[i] - 1));
    // Wrapped prose ends a sentence every few lines.
    if (cuts.size > 10 * (sentences.length + 1))
      for (const at of cuts.keys()) cuts.set(at, Cut.line);
    for (const at of sentences) cuts.set(starts[first] + at, Cut.sentence);
    for (const [start, cut] of [...cuts].sort(([a], [b]) => a - b)) units.push({ start, cut });
    return i;
  }

  for (let i = 0; i < lines.length; ) {
    if (BLANK.test(lines[i])) {
      i++;
      continue;
    }
    const fence = FENCE.exec(lines[i]);
    const [, marks, title] = HEADING.exec(lines[i]) ?? [];
    const isUnderlined = !isOwnBlock(i) && UNDERLINE.test(lines[i + 1]);
    const level = isUnderlined ? (lines[i + 1][0] === '=' ? 1 : 2) : marks?.length;
    const heading = level ? { level, markdown: title ?? lines[i] } : undefined;
    units.push({ start: starts[i], cut: cutBefore(i), heading });
    if (heading) i += isUnderlined ? 2 : 1;
    else i = fence ? readCode(i, fence) : isTable(i) ? readTable(i) : readParagraph(i);
    previous = lines[i - 1] ?? '';
  }
  return units;
}

/** The offsets at which sentences other than the first begin. Where in doubt, there is none. */
function sentenceStarts(text: string): number[] {
  const starts: number[] = [];
  for (const { index, groups } of text.matchAll(END)) {
    const stop = groups?.stop;
    if (!stop || index + stop.length === text.length) continue;
    if (stop[0] === '.' && ABBREVIATION.test(text.slice(Math.max(0, index - 12), index))) continue;
    starts.push(index + stop.length);
  }
  return starts;
}
