import type { XmlAttributes } from '@weblode/extract-core/xml';
import { boxOf, Fields } from '../../flow/fields.js';
import type { Flow } from '../../flow/flow.js';
import { headingOf } from '../../flow/named-styles.js';
import type { NoteMark } from '../../flow/notes.js';
import type { RunStyle } from '../../flow/runs.js';
import { spansOf } from '../../flow/spans.js';
import { nextItem } from '../../numbering/list-counter.js';
import { isOn } from '../namespaces.js';
import type { Lists } from './numbering.js';
import { type ParagraphProperties, runChange, type Styles } from './styles.js';

export interface Definitions {
  readonly styles: Styles;
  readonly lists: Lists;
  /** The marks written so far, by the kind and id of their notes. */
  readonly marks: Map<string, NoteMark>;
  readonly hold: (bytes: number) => void;
}

/** Word's limit. */
const MAX_COLUMNS = 63;

/** One run of paragraphs and tables: the body, a header, a note or a text box. */
export class Story {
  readonly flow: Flow;
  readonly fields = new Fields();
  /** The target of the `w:hyperlink` that is open. */
  href: string | undefined;
  isInRun = false;
  readonly #definitions: Definitions;
  #styleId: string | undefined;
  #paragraph: ParagraphProperties = {};
  #run: RunStyle = {};
  #isTicked = false;
  /** In a drop-down form field, how many entries come before the chosen one. */
  #entriesToSkip = 0;
  /** A cell is opened late, because its span is told inside it. */
  #pendingCell: { span?: string } | undefined;

  constructor(flow: Flow, definitions: Definitions) {
    this.flow = flow;
    this.#definitions = definitions;
  }

  write(text: string, font: string | undefined = this.#run.font): void {
    if (this.fields.absorb(text)) return;
    this.flow.text(text, { ...this.#run, font, href: this.href ?? this.fields.href });
  }

  start(name: string, attributes: XmlAttributes): void {
    switch (name) {
      case 'w:r': {
        // A paragraph style's emphasis is its look, where these change what the text says.
        const { struck, font } = this.#definitions.styles.get(this.#styleId)?.run ?? {};
        this.#run = { struck, font };
        this.isInRun = true;
        break;
      }
      case 'w:rStyle': {
        const style = this.#definitions.styles.get(attributes['w:val']);
        this.#run = { ...this.#run, ...style?.run, code: style?.isCode };
        break;
      }
      case 'w:gridBefore':
        for (let left = Math.min(Number(attributes['w:val']), MAX_COLUMNS); left > 0; left--) {
          this.flow.open('td');
          this.flow.close();
        }
        break;
      case 'w:checkBox':
      case 'w:default':
      case 'w:checked':
        this.#isTicked = name !== 'w:checkBox' && isOn(attributes['w:val'] ?? '1');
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
        this.#setProperty(name, attributes);
    }
  }

  end(name: string): void {
    if (name === 'w:p') this.#endParagraph();
    else if (name === 'w:r') this.isInRun = false;
    else if (name === 'w:checkBox') this.flow.text(boxOf(this.#isTicked));
    else if (name === 'w:tc' || name === 'w:tr' || name === 'w:tbl') {
      this.#openCell();
      this.flow.close();
    }
  }

  #setProperty(name: string, attributes: XmlAttributes): void {
    const value = attributes['w:val'];
    const change = runChange(name, attributes);
    if (change) this.#run = { ...this.#run, ...change };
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
      listDepth = listLevel,
      isCode,
    } = { ...styles.get(this.#styleId), ...this.#paragraph };
    const list = lists.get(listId);
    const item = list && nextItem(list, listLevel);
    const place = item?.list && { ...item.list, level: listLevel || listDepth };
    this.flow.endParagraph({
      heading: headingOf(outlineLevel),
      label: item?.label,
      list: place,
      isCode,
    });
    this.fields.endParagraph();
    this.#styleId = undefined;
    this.#paragraph = {};
  }
}
