// SpreadsheetML (ECMA-376 part 1, 18): what xlsx and xlsb share.

import { createHolding, isSymbolFont, type Parse } from '@weblode/extract-core';
import type { XmlAttributes, XmlHandler } from '@weblode/extract-core/xml';
import { recordSection } from '../../flow/flow.js';
import type { Run, RunStyle } from '../../flow/runs.js';
import type { Package } from '../../package/package.js';
import { CellStyles } from '../../spreadsheet/cell-styles.js';
import { headerFooterText, SheetTable } from '../../spreadsheet/sheet-table.js';
import { readDrawing, writeDrawing } from '../drawing/shapes.js';
import { isOn, scriptNamed } from '../namespaces.js';
import { ooxmlParser } from '../parser.js';
import { embedRelated, readRelationships } from '../relationships.js';
import { StringTable } from './string-table.js';

export interface Workbook {
  readonly parts: Package;
  readonly sheets: { readonly id?: string; readonly name?: string }[];
  readonly styles: CellStyles;
  readonly strings: StringTable;
}

/** Where a sheet's content goes. */
export interface Sheet {
  readonly table: SheetTable;
  readonly margins: { readonly kind: string; readonly code: string }[];
}

export type TakeRuns = (runs: Run[], cell: string | undefined) => void;

/** Reads each kind of part: as XML in xlsx, and as records in xlsb. */
export interface Dialect {
  workbook(part: string, book: Workbook): Promise<void>;
  styles(part: string, book: Workbook): Promise<void>;
  strings(part: string, book: Workbook): Promise<void>;
  sheet(part: string, book: Workbook, sheet: Sheet): Promise<void>;
  comments(part: string, book: Workbook, take: TakeRuns): Promise<void>;
}

export function workbookParser(usualMain: string, dialect: Dialect): Parse {
  return ooxmlParser(usualMain, async (parts, main, related) => {
    const { output, limits } = parts;
    const strings = new StringTable(createHolding(limits));
    const book: Workbook = { parts, sheets: [], styles: new CellStyles(), strings };
    await dialect.workbook(main, book);
    for (const part of related.parts('styles').slice(0, 1)) await dialect.styles(part, book);
    for (const part of related.parts('sharedStrings')) await dialect.strings(part, book);
    for (const { id, name } of book.sheets) {
      const part = related.get(id)?.target;
      output.start('div', { class: 'page' });
      output.element('h1', name);
      if (part !== undefined) await writeSheet(part, book, dialect);
      else if (id) output.warn('malformed', `The sheet ${name} has no part.`);
      output.end();
    }
  });
}

async function writeSheet(name: string, book: Workbook, dialect: Dialect): Promise<void> {
  const { parts } = book;
  const write = (kind: string, runs: readonly Run[]): void =>
    recordSection(kind, (flow) => {
      for (const { text, style } of runs) flow.text(text, style);
    }).playTo(parts.output);

  const sheet: Sheet = { table: new SheetTable(parts.output), margins: [] };
  await dialect.sheet(name, book, sheet);
  sheet.table.close();
  for (const { kind, code } of sheet.margins)
    write(kind, [{ text: headerFooterText(code), style: {} }]);

  // Excel repeats each threaded comment as a classic one, with a notice for older versions.
  const related = await readRelationships(parts, name);
  const threadedCells = new Set<string | undefined>();
  const threads = richTextHandler('threadedComment', 'text', (runs, cell) => {
    threadedCells.add(cell);
    write('comment', runs);
  });
  for (const part of related.parts('threadedComment')) await parts.read(part, threads);
  for (const part of related.parts('comments')) {
    await dialect.comments(
      part,
      book,
      (runs, cell) => threadedCells.has(cell) || write('comment', runs),
    );
  }

  for (const part of related.parts('drawing')) {
    const drawing = await readDrawing(parts, part);
    writeDrawing(parts.output, 'drawing', drawing);
    await embedRelated(parts, drawing.related);
  }
  // A sheet lists its links after its cells, which are gone by then.
  for (const { kind, target, isExternal } of related.values()) {
    if (kind === 'hyperlink' && isExternal)
      write('link', [{ text: target, style: { href: target } }]);
  }
  await embedRelated(parts, related);
}

/** Gives `take` the runs of each `item` element, without phonetic readings. */
export function richTextHandler(
  item: string,
  textElement: string,
  take: TakeRuns,
): Required<XmlHandler> {
  const runs: Run[] = [];
  let text = '';
  let style: RunStyle = {};
  let cell: string | undefined;
  let isInText = false;
  let isPhonetic = false;
  function endRun(): void {
    if (text) runs.push({ text: unescapeString(text), style });
    text = '';
    style = {};
  }
  return {
    start(name, attributes): void {
      if (name === textElement) isInText = !isPhonetic;
      else if (name === item) cell = attributes.ref;
      else if (name === 'r') endRun();
      else if (name === 'rPh') isPhonetic = true;
      else style = withChange(style, name, attributes);
    },
    end(name): void {
      isInText = false;
      if (name === 'rPh') isPhonetic = false;
      if (name !== item) return;
      endRun();
      take(runs.splice(0), cell);
    },
    text(piece): void {
      if (isInText) text += piece;
    },
  };
}

/** A look, with what one child of a `font` or an `rPr` changes. */
export function withChange(style: RunStyle, name: string, { val }: XmlAttributes): RunStyle {
  if (name === 'strike') return { ...style, struck: isOn(val ?? '1') };
  if (name === 'vertAlign') return { ...style, script: scriptNamed(val) };
  const isSymbols = (name === 'rFont' || name === 'name') && isSymbolFont(val ?? '');
  return isSymbols ? { ...style, font: val } : style;
}

/** Undoes the `_x000D_` escapes of ST_Xstring, and gives every line end as a line feed. */
export function unescapeString(text: string): string {
  if (!text.includes('_x')) return text;
  return text
    .replace(/_x([\dA-Fa-f]{4})_/g, (_, hex) => String.fromCharCode(Number(`0x${hex}`)))
    .replace(/\r\n?/g, '\n');
}
