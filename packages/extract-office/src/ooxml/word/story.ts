import type { XmlAttributes } from '@weblode/extract-core/xml';
import { Fields } from '../../flow/fields.js';
import type { Flow } from '../../flow/flow.js';
import { headingOf } from '../../flow/headings.js';
import { spansOf } from '../../flow/spans.js';
import { nextItem } from '../../numbering/list-counter.js';
import { isOn } from '../namespaces.js';
import type { Lists } from './numbering.js';
import type { ParagraphProperties, Styles } from './styles.js';

export interface Definitions {
  readonly styles: Styles;
  readonly lists: Lists;
}

/** One run of paragraphs and tables: the body, a header, a note or a text box. */
export class Story {
  readonly flow: Flow;
  readonly fields = new Fields();
  /** The target of the `w:hyperlink` that is open. */
  href: string | undefined;
  readonly #definitions: Definitions;
  #styleId: string | undefined;
  #paragraph: ParagraphProperties = {};
  #bold = false;
  #italic = false;
  /** In a drop-down form field, how many entries come before the chosen one. */
  #entriesToSkip = 0;
  /** A cell is opened late, because its span is told inside it. */
  #pendingCell: { span?: string } | undefined;

  constructor(flow: Flow, definitions: Definitions) {
    this.flow = flow;
    this.#definitions = definitions;
  }

  write(text: string): void {
    if (this.fields.absorb(text)) return;
    this.flow.text(text, {
      bold: this.#bold,
      italic: this.#italic,
      href: this.href ?? this.fields.href,
    });
  }

  start(name: string, attributes: XmlAttributes): void {
    switch (name) {
      case 'w:r':
        this.#bold = false;
        this.#italic = false;
        break;
      case 'w:p':
        this.#openCell();
        break;
      case 'w:tbl':
        this.#openCell();
        this.flow.open('table');
        break;
      case 'w:tr':
        this.flow.open('tr');
        break;
      case 'w:tc':
        this.#pendingCell = {};
        break;
      case 'w:ddList':
      case 'w:result':
        this.#entriesToSkip = Number(attributes['w:val'] ?? 0);
        break;
      case 'w:listEntry':
        if (this.#entriesToSkip-- === 0) this.flow.text(attributes['w:val'] ?? '');
        break;
      default:
        this.#setProperty(name, attributes['w:val']);
    }
  }

  end(name: string): void {
    if (name === 'w:p') this.#endParagraph();
    else if (name === 'w:tc' || name === 'w:tr' || name === 'w:tbl') {
      this.#openCell();
      this.flow.close();
    }
  }

  #setProperty(name: string, value: string | undefined): void {
    if (name === 'w:b') this.#bold = isOn(value ?? '1');
    else if (name === 'w:i') this.#italic = isOn(value ?? '1');
    else if (name === 'w:pStyle') this.#styleId = value;
    else if (name === 'w:outlineLvl') this.#paragraph.outlineLevel = Number(value);
    else if (name === 'w:numId') this.#paragraph.listId = value;
    else if (name === 'w:ilvl') this.#paragraph.listLevel = Number(value);
    else if (name === 'w:gridSpan' && this.#pendingCell) this.#pendingCell.span = value;
  }

  #openCell(): void {
    if (this.#pendingCell) this.flow.open('td', spansOf(this.#pendingCell.span));
    this.#pendingCell = undefined;
  }

  #endParagraph(): void {
    const { styles, lists } = this.#definitions;
    const {
      outlineLevel,
      listId,
      listLevel = 0,
    } = { ...styles.get(this.#styleId), ...this.#paragraph };
    const list = lists.get(listId);
    this.flow.endParagraph({
      heading: headingOf(outlineLevel),
      ...(list && nextItem(list, listLevel)),
    });
    this.fields.endParagraph();
    this.#styleId = undefined;
    this.#paragraph = {};
  }
}
