import { fromSymbolFont } from '@weblode/extract-core';
import type { XmlAttributes } from '@weblode/extract-core/xml';
import type { Flow } from '../../flow/flow.js';
import type { SkippingHandler } from '../../package/skipping.js';
import { Capture } from '../../package/xml-tree.js';
import { figureAt, type PartLinks } from '../drawing/figures.js';
import { formulaOfOmml } from '../math.js';
import { isOn } from '../namespaces.js';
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
  'w:trPrChange',
  'w:tabs',
  'w:rt',
]);

const TEXTS = new Set(['w:t', 'a:t', 'w:instrText']);
const FIELD_MARKS = new Map<string | undefined, 'begin' | 'separate' | 'end'>([
  ['begin', 'begin'],
  ['separate', 'separate'],
  ['end', 'end'],
]);
const FORMULAS = new Set(['m:oMath', 'm:oMathPara']);

/** Reads a part of a Word file that holds text, and hands each element to the story it is in. */
export class PartHandler implements SkippingHandler {
  readonly #definitions: Definitions;
  readonly #links: PartLinks;
  readonly #outer: Story[] = [];
  readonly #formula: Capture;
  #story: Story;
  #textElement: string | undefined;
  #contentCount = 0;
  /** The content count at the start of each open `mc:AlternateContent`. */
  readonly #alternatives: number[] = [];

  constructor(flow: Flow, definitions: Definitions, links: PartLinks) {
    this.#definitions = definitions;
    this.#links = links;
    this.#formula = new Capture(definitions.hold);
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
    if (this.#formula.isOpen || FORMULAS.has(name)) this.#formula.start(name, attributes);
    else if (TEXTS.has(name)) this.#textElement = name;
    else if (CHARACTERS.has(name)) story.write(CHARACTERS.get(name) ?? '');
    else if (aside) {
      this.#outer.push(story);
      this.#story = new Story(this.#startAside(aside, attributes), this.#definitions);
    } else if (!this.#startSpecial(name, attributes)) story.start(name, attributes);
  }

  text(text: string): void {
    this.#formula.text(text);
    if (!this.#textElement) return;
    this.#contentCount++;
    if (this.#textElement === 'w:instrText') this.#story.fields.absorb(text);
    else this.#story.write(text.replaceAll('\n', ' '));
  }

  end(name: string): void {
    this.#textElement = undefined;
    if (this.#formula.isOpen) this.#endInFormula(name);
    else if (name === 'w:hyperlink') this.#story.href = undefined;
    else if (name === 'w:fldSimple') this.#story.write(this.#story.fields.end(), '');
    else if (name === 'mc:AlternateContent') this.#alternatives.pop();
    else if (ASIDES.has(name)) {
      this.#story.flow.finish();
      this.#story = this.#outer.pop() ?? this.#story;
    } else this.#story.end(name);
  }

  #startAside(kind: string, { 'w:id': id }: XmlAttributes): Flow {
    const { flow } = this.#story;
    if (kind !== 'footnote' && kind !== 'endnote') return flow.aside(kind);
    // In Word 2003 XML a note has no id, and stands where its mark does.
    const mark =
      id === undefined && this.#story.isInRun
        ? flow.markNote(kind)
        : this.#definitions.marks.get(kind + id);
    return mark ? flow.note(mark) : flow.aside(kind);
  }

  #endInFormula(name: string): void {
    const formula = this.#formula.end(name);
    if (!formula) return;
    this.#contentCount++;
    this.#story.flow.formula(formulaOfOmml(formula, name === 'm:oMathPara'));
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
        if (mark === 'end') this.#story.write(fields.end(), '');
        else if (mark) fields[mark]();
        return true;
      }
      case 'w:fldSimple':
        fields.begin();
        fields.absorb(attributes['w:instr'] ?? '');
        fields.separate();
        return true;
      case 'w:sym': {
        const code = Number.parseInt(attributes['w:char'] ?? '', 16);
        const sign = fromSymbolFont(attributes['w:font'] ?? '', String.fromCharCode(code));
        // A private code in an unknown font says nothing of its meaning.
        if (/^\P{C}+$/u.test(sign)) this.#story.write(sign, '');
        return true;
      }
      case 'w:footnoteReference':
      case 'w:endnoteReference': {
        const kind = name === 'w:footnoteReference' ? 'footnote' : 'endnote';
        // A mark of the author's own follows as text, and takes no number from the others.
        const label = isOn(attributes['w:customMarkFollows']) ? 'note' : undefined;
        this.#definitions.marks.set(kind + attributes['w:id'], flow.markNote(kind, label));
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
      case 'o:OLEObject':
      case 'w:objectEmbed':
        flow.formula(this.#links.takeFormula(attributes['r:id']) ?? '');
        return true;
      case 'mc:AlternateContent':
        this.#alternatives.push(this.#contentCount);
        return true;
      default:
        return false;
    }
  }
}
