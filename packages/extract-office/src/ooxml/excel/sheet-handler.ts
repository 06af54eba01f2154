import type { XmlAttributes, XmlHandler } from '@weblode/extract-core/xml';
import type { RunStyle } from '../../flow/runs.js';
import { inFont, joinRuns } from '../../spreadsheet/rich-text.js';
import type { SheetTable } from '../../spreadsheet/sheet-table.js';
import type { CellFormats } from './cell-formats.js';
import type { StringTable } from './string-table.js';
import { RichText, unescapeString } from './strings.js';

export interface Workbook {
  readonly strings: StringTable;
  readonly formats: CellFormats;
  readonly fonts: readonly (RunStyle | undefined)[];
  readonly date1904: boolean;
}

const MARGIN = /^(?:odd|even|first)(Header|Footer)$/;
const DAY = 86_400_000;
const [LETTER_A, LETTER_COUNT] = [65, 26];

/** Streams a worksheet's cells into a table, and keeps the little that follows them. */
export class SheetHandler implements XmlHandler {
  readonly margins: { readonly kind: string; readonly code: string }[] = [];
  readonly #workbook: Workbook;
  readonly #table: SheetTable;
  #cell: XmlAttributes = {};
  #column = -1;
  #value = '';
  /** Set inside a string that the cell itself holds. */
  #inline: RichText | undefined;
  #isReading = false;
  #isPhonetic = false;

  constructor(workbook: Workbook, table: SheetTable) {
    this.#workbook = workbook;
    this.#table = table;
  }

  start(name: string, attributes: XmlAttributes): void {
    if (name === 'c') {
      this.#cell = attributes;
      this.#column = attributes.r ? columnOf(attributes.r) : this.#column + 1;
      this.#value = '';
    } else if (name === 'v' || name === 't') this.#isReading = !this.#isPhonetic;
    else if (name === 'row') this.#column = -1;
    else if (name === 'rPh') this.#isPhonetic = true;
    else if (name === 'is') this.#inline = new RichText();
    else if (this.#inline) this.#inline.start(name, attributes);
    else if (MARGIN.test(name)) {
      this.#value = '';
      this.#isReading = true;
    }
  }

  text(text: string): void {
    if (!this.#isReading) return;
    if (this.#inline) this.#inline.text(text);
    else this.#value += text;
  }

  end(name: string): void {
    this.#isReading = false;
    if (name === 'v' || name === 't') return;
    if (name === 'c') {
      const shown = this.#inline
        ? joinRuns(this.#inline.takeRuns())
        : this.#value && this.#show(this.#value);
      this.#inline = undefined;
      if (shown)
        this.#table.cell(
          this.#column,
          inFont(shown, this.#workbook.fonts[Number(this.#cell.s ?? 0)]),
        );
    } else if (name === 'row') this.#table.endRow();
    else if (name === 'rPh') this.#isPhonetic = false;
    else {
      const kind = MARGIN.exec(name)?.[1].toLowerCase();
      if (kind) this.margins.push({ kind, code: unescapeString(this.#value) });
    }
  }

  #show(value: string): string | undefined {
    const { strings, formats, date1904 } = this.#workbook;
    const { t: type = 'n', s: style = 0 } = this.#cell;
    if (type === 's') return strings.get(Number(value));
    if (type === 'b') return value === '1' || value === 'true' ? 'TRUE' : 'FALSE';
    if (type !== 'n' && type !== 'd') return unescapeString(value);
    const number = type === 'd' ? serialOf(value, date1904) : Number(value);
    return Number.isNaN(number) || (type === 'd' && !style)
      ? value
      : formats(Number(style))(number);
  }
}

/** The column of a reference such as `AB12`, from 0. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; at < 3 && reference.charCodeAt(at) >= LETTER_A; at++) {
    column = column * LETTER_COUNT + (reference.charCodeAt(at) & 0x1f);
  }
  return Math.max(column - 1, 0);
}

/** Strict files store dates and times in ISO 8601, where others store a count of days. */
function serialOf(iso: string, date1904: boolean): number {
  const epoch = date1904 ? '1904-01-01' : '1899-12-30';
  const full = /^T?\d\d:/.test(iso) ? `${epoch}T${iso.replace('T', '')}` : iso;
  return (Date.parse(full.replace(/T[\d:.]+$/, '$&Z')) - Date.parse(epoch)) / DAY;
}
