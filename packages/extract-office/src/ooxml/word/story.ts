import { fromSymbolFont } from '@weblode/extract-core';
import type { XmlAttributes } from '@weblode/extract-core/xml';
import { boxOf, Fields } from '../../flow/fields.js';
import { type Flow, recordSection, spansOf } from '../../flow/flow.js';
import { headingOf } from '../../flow/named-styles.js';
import { MAX_COLUMNS } from '../../flow/nested-tables.js';
import type { RunStyle } from '../../flow/runs.js';
import { nextItem } from '../../numbering/lists.js';
import type { ElementReader, Ending, Whole, XmlNode } from '../../package/xml-tree.js';
import { formulaOfOmml } from '../math.js';
import { isOn } from '../namespaces.js';
import type { Relationships } from '../relationships.js';
import { type Definitions, type ParagraphProperties, runChange, valueAt } from './definitions.js';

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
const SKIPPED = new Set(
  'w:del w:moveFrom w:pPrChange w:rPrChange w:tcPrChange w:trPrChange w:tabs w:rt'.split(' '),
);

/** One run of paragraphs and tables: the body, a header, a note or a text box. */
class Story {
  readonly flow: Flow;
  readonly fields = new Fields();
  /** The target of the `w:hyperlink` that is open. */
  href: string | undefined;
  isInRun = false;
  styleId: string | undefined;
  paragraph: ParagraphProperties = {};
  run: RunStyle = {};
  /** A cell is opened late, because its span is told inside it. */
  pendingCell: { span?: string } | undefined;

  constructor(flow: Flow) {
    this.flow = flow;
  }

  write(text: string, font: string | undefined = this.run.font): void {
    if (this.fields.absorb(text)) return;
    this.flow.text(text, { ...this.run, font, href: this.href ?? this.fields.href });
  }

  openCell(): void {
    if (this.pendingCell) this.flow.open('td', spansOf(this.pendingCell.span));
    this.pendingCell = undefined;
  }

  endParagraph({ styles, lists }: Definitions): void {
    const properties = { ...styles.get(this.styleId), ...this.paragraph };
    const { outlineLevel, listId, listLevel = 0, namedPlace, isCode } = properties;
    const numbering = lists.get(listId);
    const { label, list } = numbering ? nextItem(numbering, listLevel) : {};
    this.flow.endParagraph({ heading: headingOf(outlineLevel), label, list, namedPlace, isCode });
    this.fields.endParagraph();
    this.styleId = undefined;
    this.paragraph = {};
  }
}

/** Reads a part of a Word file that holds text, and writes each element to the story that it is in. */
export class PartReader implements ElementReader {
  readonly #definitions: Definitions;
  readonly #related: Relationships;
  #story: Story;
  #textElement: string | undefined;
  #contentCount = 0;
  /** The content count at the start of each open `mc:AlternateContent`. */
  readonly #alternatives: number[] = [];

  constructor(flow: Flow, definitions: Definitions, related: Relationships) {
    this.#definitions = definitions;
    this.#related = related;
    this.#story = new Story(flow);
  }

  skips(name: string): boolean {
    // Alternatives repeat one another, so the first that gives anything is the only one read.
    if (name === 'mc:Fallback' || name === 'mc:Choice')
      return this.#alternatives.at(-1) !== this.#contentCount;
    return SKIPPED.has(name);
  }

  text(text: string): void {
    if (!this.#textElement) return;
    this.#contentCount++;
    if (this.#textElement === 'w:instrText') this.#story.fields.absorb(text);
    else this.#story.write(text.replaceAll('\n', ' '));
  }

  enter(name: string, attributes: XmlAttributes): Ending | Whole {
    const story = this.#story;
    const { flow, fields } = story;
    switch (name) {
      case 'w:t':
      case 'a:t':
      case 'w:instrText':
        this.#textElement = name;
        return () => (this.#textElement = undefined);
      case 'w:r': {
        // A paragraph style's emphasis is its look, where these change what the text says.
        const { struck, font } = this.#definitions.styles.get(story.styleId)?.run ?? {};
        story.run = { struck, font };
        story.isInRun = true;
        return () => (story.isInRun = false);
      }
      case 'w:p':
        story.openCell();
        return () => story.endParagraph(this.#definitions);
      case 'w:tbl':
      case 'w:tr':
        story.openCell();
        flow.open(name === 'w:tr' ? 'tr' : 'table');
        return () => flow.close();
      case 'w:tc':
        story.pendingCell = {};
        return () => {
          story.openCell();
          flow.close();
        };
      case 'w:hyperlink': {
        const anchor = attributes['w:anchor'] ? `#${attributes['w:anchor']}` : '';
        story.href = (this.#related.url(attributes) ?? '') + anchor || undefined;
        return () => (story.href = undefined);
      }
      case 'w:fldSimple':
        fields.begin();
        fields.absorb(attributes['w:instr'] ?? '');
        fields.separate();
        return () => fields.end(flow, story.run);
      case 'w:checkBox':
      case 'w:ddList':
        return { whole: (field) => flow.text(valueOfFormField(field)) };
      case 'm:oMath':
      case 'm:oMathPara':
        this.#contentCount++;
        return { whole: (math) => flow.formula(formulaOfOmml(math)) };
      case 'mc:AlternateContent':
        this.#alternatives.push(this.#contentCount);
        return () => this.#alternatives.pop();
      default: {
        const aside = ASIDES.get(name);
        if (aside) return this.#enterAside(aside, attributes['w:id']);
        this.#apply(name, attributes);
        return undefined;
      }
    }
  }

  #enterAside(kind: string, id: string | undefined): Ending {
    const outer = this.#story;
    const isNote = kind === 'footnote' || kind === 'endnote';
    // In Word 2003 XML a note has no id, and stands where its mark does.
    const isInPlace = isNote && id === undefined && outer.isInRun;
    const mark = isInPlace ? outer.flow.markNote(kind) : this.#definitions.marks.get(kind + id);
    const flow = mark ? outer.flow.note(mark) : outer.flow.aside(kind);
    this.#story = new Story(flow);
    return () => {
      flow.finish();
      this.#story = outer;
    };
  }

  /** For the elements that say all they have to in their attributes. */
  #apply(name: string, attributes: XmlAttributes): void {
    const story = this.#story;
    const { flow, fields } = story;
    const value = attributes['w:val'];
    const change = runChange(name, attributes);
    if (change) story.run = { ...story.run, ...change };
    else if (CHARACTERS.has(name)) story.write(CHARACTERS.get(name) ?? '');
    else if (name === 'w:pStyle') story.styleId = value;
    else if (name === 'w:outlineLvl') story.paragraph.outlineLevel = Number(value);
    else if (name === 'w:numId') story.paragraph.listId = value;
    else if (name === 'w:ilvl') story.paragraph.listLevel = Number(value);
    else if (name === 'w:gridSpan' && story.pendingCell) story.pendingCell.span = value;
    else if (name === 'w:gridBefore') {
      for (let left = Math.min(Number(value), MAX_COLUMNS); left > 0; left--) {
        flow.open('td');
        flow.close();
      }
    } else if (name === 'w:rStyle') {
      const style = this.#definitions.styles.get(value);
      story.run = { ...story.run, ...style?.run, code: style?.isCode };
    } else if (name === 'w:fldChar') {
      const mark = attributes['w:fldCharType'];
      if (mark === 'end') fields.end(flow, story.run);
      else if (mark === 'begin' || mark === 'separate') fields[mark]();
    } else if (name === 'w:sym') {
      const code = Number.parseInt(attributes['w:char'] ?? '', 16);
      const sign = fromSymbolFont(attributes['w:font'] ?? '', String.fromCharCode(code));
      // A private code in an unknown font says nothing of its meaning.
      if (/^\P{C}+$/u.test(sign)) story.write(sign, '');
    } else if (name === 'w:footnoteReference' || name === 'w:endnoteReference') {
      const kind = name === 'w:footnoteReference' ? 'footnote' : 'endnote';
      // A mark of the author's own follows as text, and takes no number from the others.
      const label = isOn(attributes['w:customMarkFollows']) ? 'note' : undefined;
      this.#definitions.marks.set(kind + attributes['w:id'], flow.markNote(kind, label));
    } else if (name === 'v:textpath') {
      flow.attach(recordSection('text-box', (wordArt) => wordArt.text(attributes.string ?? '')));
    } else if (name === 'c:chart' || name === 'dgm:relIds') {
      flow.attach(this.#related.at(attributes)?.figure);
      this.#contentCount++;
    } else if (name === 'o:OLEObject' || name === 'w:objectEmbed') {
      flow.formula(this.#related.at(attributes)?.takeFormula?.());
    }
  }
}

/** What a check box or a drop-down list shows. */
function valueOfFormField(field: XmlNode): string {
  const chosen = Number(valueAt(field, 'w:result') ?? 0);
  if (field.name === 'w:ddList')
    return field.find('w:listEntry')[chosen]?.attributes['w:val'] ?? '';
  const state = field.child('w:checked') ?? field.child('w:default');
  return boxOf(state !== undefined && isOn(valueAt(state) ?? '1'));
}
