import type { Output } from '@weblode/extract-core';
import { isCodeStyle, outlineLevelOfStyle, placeOfStyle } from '../flow/named-styles.js';
import type { ListPlace } from '../flow/paragraph-style.js';
import {
  collecting,
  type Destination,
  type Formatting,
  parameters,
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
      if (dateKey) return parameters((fields) => output.set(dateKey, dateOf(fields)));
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
  return {
    enter(word: string): Destination | undefined {
      if (word === 'staticval') return collecting((text) => output.set(`custom:${name}`, text));
      return word === 'propname' ? collecting((text) => (name = text)) : undefined;
    },
  };
}

/** The paragraph styles by number. One that is based on a heading is a heading. */
export type Styles = Map<
  number | undefined,
  { outlineLevel?: number; isCode: boolean; namedPlace?: ListPlace }
>;

export function styleSheet(styles: Styles): Destination {
  let name = '';
  let base: number | undefined;
  return {
    control(word: string, parameter: number | undefined): void {
      if (word === 'sbasedon') base = parameter;
    },
    text(text: string, { paragraph }: Formatting): void {
      name += text;
      if (!text.includes(';')) return;
      const own = name.split(';')[0].trim();
      const outlineLevel =
        outlineLevelOfStyle(own) ?? paragraph.outlineLevel ?? styles.get(base)?.outlineLevel;
      const style = { outlineLevel, isCode: isCodeStyle(own), namedPlace: placeOfStyle(own) };
      if (paragraph.style) styles.set(paragraph.style, style);
      name = '';
      base = undefined;
    },
  };
}

/** RTF's times have no zone, and are read as UTC. */
function dateOf(fields: Map<string, number | undefined>): Date | undefined {
  const { yr, mo = 1, dy = 1, hr = 0, min = 0, sec = 0 } = Object.fromEntries(fields);
  return yr ? new Date(Date.UTC(yr, mo - 1, dy, hr, min, sec)) : undefined;
}
