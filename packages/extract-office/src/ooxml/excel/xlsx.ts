import type { Parse } from '@weblode/extract-core';
import type { XmlAttributes, XmlHandler } from '@weblode/extract-core/xml';
import { joinRuns } from '../../spreadsheet/cell-styles.js';
import { isOn } from '../namespaces.js';
import {
  richTextHandler,
  type Sheet,
  unescapeString,
  type Workbook,
  withChange,
  workbookParser,
} from './workbook.js';

const MARGIN = /^(?:odd|even|first)(?:Header|Footer)$/;
const DAY = 86_400_000;
const [LETTER_A, LETTER_COUNT] = [65, 26];

export const parse: Parse = workbookParser('xl/workbook.xml', {
  async workbook(part, { parts, sheets, styles }) {
    const root = await parts.tree(part, 'main');
    styles.date1904 = isOn(root.child('workbookPr')?.attributes.date1904);
    for (const { attributes } of root.find('sheet'))
      sheets.push({ id: attributes['r:id'], name: attributes.name });
  },
  async styles(part, { parts, styles: { codes, fonts, styles } }) {
    const root = await parts.tree(part);
    for (const { attributes } of root.child('numFmts')?.children ?? [])
      codes.set(Number(attributes.numFmtId), attributes.formatCode);
    for (const { children } of root.child('fonts')?.children ?? [])
      fonts.push(children.reduce((look, it) => withChange(look, it.name, it.attributes), {}));
    for (const { attributes } of root.child('cellXfs')?.find('xf') ?? [])
      styles.push({ format: Number(attributes.numFmtId) || 0, font: Number(attributes.fontId) });
  },
  strings: (part, { parts, strings }) =>
    parts.read(
      part,
      richTextHandler('si', 't', (runs) => strings.add(joinRuns(runs))),
    ),
  sheet: (part, book, sheet) => book.parts.read(part, sheetHandler(book, sheet)),
  comments: (part, { parts }, take) => parts.read(part, richTextHandler('comment', 't', take)),
});

/** Streams a worksheet's cells into a table. An `ElementReader` would be a twentieth slower. */
function sheetHandler(book: Workbook, { table, margins }: Sheet): XmlHandler {
  let cell: XmlAttributes = {};
  let column = -1;
  let value = '';
  let isInValue = false;
  /** Set once a cell starts a string of its own. */
  let inline: string | undefined;
  const inlineHandler = richTextHandler('is', 't', (runs) => (inline = joinRuns(runs)));
  return {
    start(name, attributes): void {
      if (name === 'is') inline = '';
      if (inline !== undefined) inlineHandler.start(name, attributes, '');
      else if (name === 'c') {
        cell = attributes;
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        value = '';
      } else if (name === 'row') column = -1;
      else if (name === 'v' || name === 't') isInValue = true;
      else if (MARGIN.test(name)) [value, isInValue] = ['', true];
    },
    text(text): void {
      if (isInValue) value += text;
      else if (inline !== undefined) inlineHandler.text(text);
    },
    end(name): void {
      isInValue = false;
      if (name === 'c') {
        const content = inline ?? (value && valueOfCell(value, cell, book));
        if (content !== '') table.cell(column, book.styles.show(content, Number(cell.s ?? 0)));
        inline = undefined;
      } else if (inline !== undefined) inlineHandler.end(name);
      else if (name === 'row') table.endRow();
      else if (name !== 'v' && MARGIN.test(name)) {
        margins.push({ kind: name.slice(-6).toLowerCase(), code: unescapeString(value) });
      }
    },
  };
}

function valueOfCell(text: string, cell: XmlAttributes, book: Workbook): string | number {
  const { t: type = 'n', s: style } = cell;
  if (type === 's') return book.strings.get(Number(text)) ?? '';
  if (type === 'b') return text === '1' || text === 'true' ? 'TRUE' : 'FALSE';
  if (type !== 'n' && type !== 'd') return unescapeString(text);
  const number = type === 'd' ? serialOf(text, book.styles.date1904) : Number(text);
  return Number.isNaN(number) || (type === 'd' && !style) ? text : number;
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
