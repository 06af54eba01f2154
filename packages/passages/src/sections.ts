import type { Landmark } from './landmarks.js';
import { plainText } from './plain-text.js';
import { Cut, type Unit } from './units.js';

export interface PlacedUnit extends Unit {
  readonly anchor: string | undefined;
  readonly page: number;
}

/** A heading with what follows it, up to the next heading or page. */
export interface Section {
  headings: string[];
  readonly units: PlacedUnit[];
  /** How many of the units are headings. */
  head: number;
}

const TERM_LEVEL = 7;
const MAX_HEADING_LENGTH = 200;

export function sectionsOf(
  markdown: string,
  units: readonly Unit[],
  landmarks: readonly Landmark[],
): Section[] {
  const sections: Section[] = [];
  let path: { level: number; text: string }[] = [];
  let anchor: string | undefined;
  let page = 0;
  let definitions = 0;
  let asides = 0;
  let next = 0;
  const leave = (level: number): void => {
    path = path.filter((above) => above.level < level);
  };
  for (const [place, unit] of units.entries()) {
    const end = units[place + 1]?.start ?? markdown.length;
    let { heading } = unit;
    let isBreak = false;
    let rank = 0;
    for (; landmarks[next]?.at <= unit.start; next++) {
      const landmark = landmarks[next];
      if (landmark.kind === 'anchor') {
        if (landmark.rank >= rank) ({ name: anchor, rank } = landmark);
      } else if (landmark.kind === 'page') {
        page++;
        isBreak ||= unit.cut > Cut.wrap;
      } else if (landmark.kind === 'term') {
        const term = markdown.slice(unit.start, end).replace(/^[ >]*(?:- )*/, '');
        heading ??= { level: TERM_LEVEL + definitions, markdown: term };
      } else if (landmark.kind === 'definition') definitions++;
      else if (landmark.kind === 'aside') asides++;
      else if (landmark.kind === 'aside-end') asides--;
      else {
        leave(TERM_LEVEL + --definitions);
        isBreak = true;
      }
    }
    // An aside that wraps a whole page is none.
    if (asides > 0 && path.length > 0) heading = undefined;
    if (heading) {
      leave(heading.level);
      const text = plainText(heading.markdown).replace(/\s+/g, ' ').trim();
      if (text) path.push({ level: heading.level, text: text.slice(0, MAX_HEADING_LENGTH) });
    }
    let section = sections.at(-1);
    // A heading with nothing under it goes with what follows.
    const isBare = section !== undefined && section.head === section.units.length;
    if (!section || (!isBare && (heading || isBreak))) {
      section = { headings: [], units: [], head: 0 };
      sections.push(section);
    }
    if (section.head === section.units.length) section.headings = path.map(({ text }) => text);
    const isFirstUnder = !heading && section.head === section.units.length;
    section.units.push({
      ...unit,
      cut: isFirstUnder ? Cut.never : heading ? Cut.line : unit.cut,
      anchor,
      page,
    });
    if (heading) section.head++;
  }
  return sections;
}
