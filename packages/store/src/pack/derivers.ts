import { type Link, type TextRange, TextWriter, textOutside, walkShown } from '@weblode/html-tree';
import { findJunk, type JunkReason } from '@weblode/junk';
import { findBoilerplate } from '@weblode/main-content';
import { findSoundLinks, type SoundLink } from '@weblode/sound-links';
import { type Bag, bagsOf } from '../search/bag.js';
import { countWords, indexableText } from '../search/exact-terms.js';
import { cutIntoPieces, overlapOf } from './pieces.js';
import type { Section } from './sections.js';

/** What is derived from each section. A document's value is the lists of its sections, joined. */
export interface Derived {
  /** In pieces. */
  text: string[];
  /** The runs of a web page's text that are not its main content. Its version is also the byline's. */
  boilerplate: TextRange[];
  /** For each piece of the text, as `bags` and `words` are. */
  terms: string[];
  bags: Bag[];
  words: number[];
  /** Absolute URLs. */
  links: string[];
  sounds: SoundLink[];
  /** At most one: a document is judged by its first section. */
  junk: JunkReason[];
}

export interface DeriverInput extends Section {
  readonly mime: string;
  readonly baseUrl: string | undefined;
  readonly links: readonly Link[];
  /** The text came with the document, and is not that of the tree. */
  readonly hasGivenText: boolean;
}

interface Deriver<Value> {
  /** Raise it whenever the result could differ. Stored documents are then derived again. */
  readonly version: number;
  /** Makes a function for one document, which hears what the derivers above it gave. */
  start(): (section: DeriverInput, above: Derived) => Value;
}

const HYPERLINKS = new Set(['a', 'area', 'frame', 'iframe']);
const FETCHABLE = /^(?:https?|ftp|file):/;

/** They run in this order. The store keeps any list without a table of its own, and reads it as a part. */
export const DERIVERS: { readonly [Name in keyof Derived]: Deriver<Derived[Name]> } = {
  text: {
    version: 3,
    start() {
      const writer = new TextWriter();
      return ({ tree, pageText, resumed, unfinished }) => {
        if (pageText !== undefined) return cutIntoPieces(pageText);
        walkShown(tree, {
          start: (name, attributes, id) => id < resumed || writer.start(name, attributes),
          text: (text) => writer.text(text),
          end: (name, id) => unfinished.has(id) || writer.end(name),
        });
        return cutIntoPieces(writer.take());
      };
    },
  },
  boilerplate: {
    version: 3,
    start: () => (section, above) => {
      const isPage = /html/.test(section.mime) && section.resumed === 0 && !section.hasGivenText;
      return isPage ? findBoilerplate(section.tree, above.text.join('')) : [];
    },
  },
  terms: {
    version: 1,
    start() {
      let before = '';
      return (_, { text }) =>
        text.map((piece) => {
          before = overlapOf(before) + piece;
          return indexableText(before);
        });
    },
  },
  // Its version stands for the stems too.
  bags: {
    version: 1,
    start: () => (section, above) => bagsOf(section.tree, above.text, above.boilerplate),
  },
  words: { version: 1, start: () => (_, above) => above.text.map(countWords) },
  links: {
    version: 1,
    start() {
      const seen = new Set<string>();
      return ({ links }) => {
        const found: string[] = [];
        for (const { element, url } of links) {
          if (!HYPERLINKS.has(element) || !FETCHABLE.test(url)) continue;
          const page = url.includes('#') ? url.slice(0, url.indexOf('#')) : url;
          if (seen.size < seen.add(page).size) found.push(page);
        }
        return found;
      };
    },
  },
  sounds: { version: 1, start: () => (section) => findSoundLinks(section.tree, section) },
  junk: {
    version: 1,
    start() {
      let sections = 0;
      return ({ tree, mime, hasGivenText }, { text, boilerplate }) => {
        if (sections++ > 0) return [];
        const main = textOutside(text.join(''), boilerplate);
        const reason = findJunk({ text: main, mime, tree: hasGivenText ? undefined : tree });
        return reason ? [reason] : [];
      };
    },
  },
};

/** Makes a function for one document's sections. `chooseText` may overrule the text that is derived. */
export function startDerivers(): (
  section: DeriverInput,
  chooseText: (pieces: string[]) => string[],
) => Derived {
  const started = Object.entries(DERIVERS).map(([name, { start }]) => ({ name, derive: start() }));
  return (section, chooseText) => {
    const derived = {} as Derived & Record<string, unknown>;
    for (const { name, derive } of started) {
      derived[name] = derive(section, derived);
      if (name === 'text') derived.text = chooseText(derived.text);
    }
    return derived;
  };
}

/** Names the derivers of this release. A database records those that its documents went through. */
export function derivation(): string {
  return Object.entries(DERIVERS)
    .map(([name, { version }]) => `${name}:${version}`)
    .join();
}
