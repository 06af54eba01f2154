import type { XmlAttributes } from '@weblode/extract-core/xml';
import type { Flow } from '../../flow/flow.js';
import type { SkippingHandler } from '../../package/skipping.js';
import { figureAt, type PartLinks } from '../drawing/figures.js';
import { type Definitions, Story } from './story.js';

/** Elements that hold a story of their own, with the class that it gets. */
const ASIDES = new Map([
  ['w:txbxContent', 'text-box'],
  ['w:footnote', 'footnote'],
  ['w:endnote', 'endnote'],
  ['w:comment', 'comment'],
  // Only Word 2003 XML has these in its body.
  ['w:header', 'header'],
  ['w:footer', 'footer'],
]);

const CHARACTERS = new Map([
  ['w:tab', '\t'],
  ['w:ptab', '\t'],
  ['w:br', '\n'],
  ['w:cr', '\n'],
  ['w:noBreakHyphen', '\u2011'],
]);

/** Tracked deletions, former formatting, tab stops and ruby readings. */
const SKIPPED = new Set([
  'w:del',
  'w:moveFrom',
  'w:pPrChange',
  'w:rPrChange',
  'w:tcPrChange',
  'w:tabs',
  'w:rt',
]);

const TEXTS = new Set(['w:t', 'm:t', 'a:t', 'w:instrText']);
const FIELD_MARKS = new Map<string | undefined, 'begin' | 'separate' | 'end'>([
  ['begin', 'begin'],
  ['separate', 'separate'],
  ['end', 'end'],
]);
/** Symbol fonts put their pictures from here on, where the code says nothing of the meaning. */
const PRIVATE_USE = 0xe000;

/** Reads a part of a Word file that holds text, and hands each element to the story it is in. */
export class PartHandler implements SkippingHandler {
  readonly #definitions: Definitions;
  readonly #links: PartLinks;
  readonly #outer: Story[] = [];
  #story: Story;
  #textElement: string | undefined;
  #contentCount = 0;
  /** The content count at the start of each open `mc:AlternateContent`. */
  readonly #alternatives: number[] = [];

  constructor(flow: Flow, definitions: Definitions, links: PartLinks) {
    this.#definitions = definitions;
    this.#links = links;
    this.#story = new Story(flow, definitions);
  }

  skips(name: string): boolean {
    // Alternatives repeat one another, so the first that gives anything is the only one read.
    if (name === 'mc:Fallback' || name === 'mc:Choice')
      return this.#alternatives.at(-1) !== this.#contentCount;
    return SKIPPED.has(name);
  }

  start(name: string, attributes: XmlAttributes): void {
    const story = this.#story;
    const aside = ASIDES.get(name);
    if (TEXTS.has(name)) this.#textElement = name;
    else if (CHARACTERS.has(name)) story.write(CHARACTERS.get(name) ?? '');
    else if (aside) {
      this.#outer.push(story);
      this.#story = new Story(story.flow.aside(aside), this.#definitions);
    } else if (!this.#startSpecial(name, attributes)) story.start(name, attributes);
  }

  text(text: string): void {
    if (!this.#textElement) return;
    this.#contentCount++;
    if (this.#textElement === 'w:instrText') this.#story.fields.absorb(text);
    else this.#story.write(text.replaceAll('\n', ' '));
  }

  end(name: string): void {
    this.#textElement = undefined;
    if (name === 'w:hyperlink') this.#story.href = undefined;
    else if (name === 'w:fldSimple') this.#story.fields.end();
    else if (name === 'mc:AlternateContent') this.#alternatives.pop();
    else if (ASIDES.has(name)) {
      this.#story.flow.finish();
      this.#story = this.#outer.pop() ?? this.#story;
    } else this.#story.end(name);
  }

  #startSpecial(name: string, attributes: XmlAttributes): boolean {
    const { fields, flow } = this.#story;
    switch (name) {
      case 'w:hyperlink': {
        const anchor = attributes['w:anchor'] ? `#${attributes['w:anchor']}` : '';
        this.#story.href =
          (this.#links.related.url(attributes['r:id']) ?? '') + anchor || undefined;
        return true;
      }
      case 'w:fldChar': {
        const mark = FIELD_MARKS.get(attributes['w:fldCharType']);
        if (mark) fields[mark]();
        return true;
      }
      case 'w:fldSimple':
        fields.begin();
        fields.absorb(attributes['w:instr'] ?? '');
        fields.separate();
        return true;
      case 'w:sym': {
        const code = Number.parseInt(attributes['w:char'] ?? '', 16);
        if (code > 0xff && code < PRIVATE_USE) this.#story.write(String.fromCharCode(code));
        return true;
      }
      case 'v:textpath': {
        const wordArt = flow.aside('text-box');
        wordArt.text(attributes.string ?? '');
        wordArt.finish();
        return true;
      }
      case 'c:chart':
      case 'dgm:relIds': {
        const figure = figureAt(this.#links, attributes);
        if (figure) flow.attach(figure);
        this.#contentCount++;
        return true;
      }
      case 'mc:AlternateContent':
        this.#alternatives.push(this.#contentCount);
        return true;
      default:
        return false;
    }
  }
}
