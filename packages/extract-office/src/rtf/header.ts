import type { Output } from '@weblode/extract-core';
import { isCodeStyle, outlineLevelOfStyle } from '../flow/named-styles.js';
import {
  collecting,
  type Destination,
  type Formatting,
  unicodeAlternative,
} from './destination.js';

/** Tika 3's keys for the words of `\info`. */
const TEXTS = new Map([
  ['title', ['dc:title']],
  ['author', ['dc:creator']],
  ['subject', ['dc:subject', 'cp:subject']],
  ['keywords', ['meta:keyword', 'dc:subject']],
  ['category', ['cp:category']],
  ['doccomm', ['w:Comments']],
  ['comment', ['w:Comments']],
  ['operator', ['meta:last-author']],
  ['company', ['extended-properties:Company']],
  ['manager', ['extended-properties:Manager']],
]);
const DATES = new Map([
  ['creatim', 'dcterms:created'],
  ['revtim', 'dcterms:modified'],
  ['printim', 'meta:print-date'],
]);
const COUNTS = new Map([
  ['nofpages', 'meta:page-count'],
  ['nofwords', 'meta:word-count'],
  ['nofchars', 'meta:character-count'],
]);

export function information(output: Output): Destination {
  const destination: Destination = {
    enter(word: string): Destination | undefined {
      const [keys, dateKey] = [TEXTS.get(word), DATES.get(word)];
      if (dateKey) return date((value) => output.set(dateKey, value));
      if (!keys) return unicodeAlternative(word, destination);
      return collecting((text) => {
        for (const key of keys) output.add(key, text);
      });
    },
    control(word: string, parameter: number | undefined): void {
      const key = COUNTS.get(word);
      if (key) output.set(key, parameter);
    },
  };
  return destination;
}

export function userProperties(output: Output): Destination {
  let name = '';
  const setName = (text: string): void => {
    name = text;
  };
  return {
    enter(word: string): Destination | undefined {
      if (word === 'propname') return collecting(setName);
      return word === 'staticval'
        ? collecting((text) => output.set(`custom:${name}`, text))
        : undefined;
    },
  };
}

/** Fills `outlineLevels` with those of the paragraph styles that are headings, or based on one, and `codeStyles`. */
export function styleSheet(
  outlineLevels: Map<number | undefined, number>,
  codeStyles: Set<number | undefined>,
): Destination {
  let name = '';
  let base: number | undefined;
  return {
    control(word: string, parameter: number | undefined): void {
      if (word === 'sbasedon') base = parameter;
    },
    text(text: string, { paragraph }: Formatting): void {
      name += text;
      if (!text.includes(';')) return;
      const level =
        outlineLevelOfStyle(name.split(';')[0].trim()) ??
        paragraph.outlineLevel ??
        outlineLevels.get(base);
      if (paragraph.style && level !== undefined) outlineLevels.set(paragraph.style, level);
      if (paragraph.style && isCodeStyle(name.split(';')[0].trim()))
        codeStyles.add(paragraph.style);
      name = '';
      base = undefined;
    },
  };
}

/** RTF's times have no zone, and are read as UTC. */
function date(take: (date: Date) => void): Destination {
  const fields = new Map<string, number | undefined>();
  return {
    control: (word: string, parameter: number | undefined): void =>
      void fields.set(word, parameter),
    close(): void {
      const [year, month = 1, day = 1, hour = 0, minute = 0, second = 0] = [
        'yr',
        'mo',
        'dy',
        'hr',
        'min',
        'sec',
      ].map((word) => fields.get(word));
      if (year) take(new Date(Date.UTC(year, month - 1, day, hour, minute, second)));
    },
  };
}
