import type { RunStyle } from '../../flow/runs.js';
import type { XmlNode } from '../../package/xml-tree.js';
import { builtinFormat } from '../../spreadsheet/builtin-formats.js';
import { compileFormat, type NumberFormat } from '../../spreadsheet/number-format.js';
import { fontChange } from './strings.js';

/** Gives the number format of a cell's style. */
export type CellFormats = (style: number) => NumberFormat;

export function readCellFormats(styles: XmlNode, date1904: boolean): CellFormats {
  const custom = new Map(
    styles
      .child('numFmts')
      ?.children.map(({ attributes }) => [Number(attributes.numFmtId), attributes.formatCode]),
  );
  const ids =
    styles
      .child('cellXfs')
      ?.find('xf')
      .map(({ attributes }) => Number(attributes.numFmtId) || 0) ?? [];
  const compiled = new Map<number, NumberFormat>();
  return (style: number): NumberFormat => {
    const id = ids[style] ?? 0;
    const known = compiled.get(id);
    if (known) return known;
    const format = compileFormat(custom.get(id) ?? builtinFormat(id), { date1904 });
    compiled.set(id, format);
    return format;
  };
}

/** The font of each cell style. */
export function readCellFonts(styles: XmlNode): (RunStyle | undefined)[] {
  const fonts = (styles.child('fonts')?.children ?? []).map(
    ({ children }): RunStyle =>
      Object.assign({}, ...children.map(({ name, attributes }) => fontChange(name, attributes))),
  );
  return (
    styles
      .child('cellXfs')
      ?.find('xf')
      .map(({ attributes }) => fonts[Number(attributes.fontId)]) ?? []
  );
}
