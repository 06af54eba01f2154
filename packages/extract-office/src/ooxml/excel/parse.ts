// SpreadsheetML (ECMA-376 part 1, 18).
import type { Output, Parse } from '@weblode/extract-core';
import { recordSection } from '../../flow/flow.js';
import type { Run } from '../../flow/runs.js';
import { createHolding } from '../../package/holding.js';
import type { Package } from '../../package/package.js';
import { headerFooterText } from '../../spreadsheet/header-footer.js';
import { joinRuns } from '../../spreadsheet/rich-text.js';
import { SheetTable } from '../../spreadsheet/sheet-table.js';
import { readLinks } from '../drawing/figures.js';
import { writeShapes } from '../drawing/shapes.js';
import { isOn } from '../namespaces.js';
import { ooxmlParser } from '../parser.js';
import { embedRelated, type Relationships, readRelationships } from '../relationships.js';
import { readCellFonts, readCellFormats } from './cell-formats.js';
import { SheetHandler, type Workbook } from './sheet-handler.js';
import { StringTable } from './string-table.js';
import { richTextHandler } from './strings.js';

export const parseXlsx: Parse = ooxmlParser('xl/workbook.xml', readWorkbook);

export const parseXlsb: Parse = ooxmlParser('xl/workbook.bin', async (parts, main, related) => {
  const { BinaryPackage } = await import('./binary-parts.js');
  const { zip, output, limits, prefixOf } = parts;
  await readWorkbook(new BinaryPackage(zip, output, limits, prefixOf), main, related);
});

async function readWorkbook(parts: Package, main: string, related: Relationships): Promise<void> {
  const { output } = parts;
  const root = await parts.tree(main, 'main');
  const date1904 = isOn(root.child('workbookPr')?.attributes.date1904);
  const styles = await parts.tree(related.part('styles'));
  const [formats, fonts] = [readCellFormats(styles, date1904), readCellFonts(styles)];
  const strings = new StringTable(createHolding(parts.limits));
  for (const part of related.parts('sharedStrings')) {
    await parts.read(
      part,
      richTextHandler('si', 't', (runs) => strings.add(joinRuns(runs))),
    );
  }
  for (const { attributes } of root.find('sheet')) {
    const sheet = related.byId.get(attributes['r:id']);
    output.start('div', { class: 'page' });
    output.element('h1', attributes.name);
    if (sheet) await writeSheet(parts, sheet.target, { strings, formats, fonts, date1904 });
    else if (attributes['r:id'])
      output.warn('malformed', `The sheet ${attributes.name} has no part.`);
    output.end();
  }
}

async function writeSheet(parts: Package, name: string, workbook: Workbook): Promise<void> {
  const { output } = parts;
  const table = new SheetTable(output);
  const sheet = new SheetHandler(workbook, table);
  await parts.read(name, sheet);
  table.close();
  for (const { kind, code } of sheet.margins) writeText(output, kind, headerFooterText(code));
  const related = await readRelationships(parts, name);
  await writeComments(parts, related);
  for (const drawing of related.parts('drawing')) {
    const [root, links] = [await parts.tree(drawing), await readLinks(parts, drawing)];
    recordSection('drawing', (flow) => writeShapes(root, { ...links, flow })).playTo(output);
    await embedRelated(parts, links.related);
  }
  // A sheet lists its links after its cells, which are gone by then.
  for (const { kind, target, isExternal } of related.byId.values()) {
    if (kind === 'hyperlink' && isExternal)
      recordSection('link', (flow) => flow.text(target, { href: target })).playTo(output);
  }
  await embedRelated(parts, related);
}

/** Excel repeats each threaded comment as a classic one, with a notice for older versions. */
async function writeComments(parts: Package, related: Relationships): Promise<void> {
  const threadedCells = new Set<string | undefined>();
  for (const part of related.parts('threadedComment')) {
    await parts.read(
      part,
      richTextHandler('threadedComment', 'text', (runs, { ref }) => {
        threadedCells.add(ref);
        writeComment(parts.output, runs);
      }),
    );
  }
  for (const part of related.parts('comments')) {
    await parts.read(
      part,
      richTextHandler('comment', 't', (runs, { ref }) => {
        if (!threadedCells.has(ref)) writeComment(parts.output, runs);
      }),
    );
  }
}

function writeText(output: Output, kind: string, text: string): void {
  recordSection(kind, (flow) => flow.text(text)).playTo(output);
}

function writeComment(output: Output, runs: readonly Run[]): void {
  recordSection('comment', (flow) => {
    for (const { text, style } of runs) flow.text(text, style);
  }).playTo(output);
}
