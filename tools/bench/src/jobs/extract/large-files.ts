import { execFileSync } from 'node:child_process';
import { existsSync, linkSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildZip } from '@weblode/test-support/zip';
import { CACHE } from '../../peers.js';

export const LINES_PER_MEGABYTE = 10_000;
const SPREADSHEET = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A .tar.gz with half of its text in one entry, and the rest in entries of a megabyte. */
export function largeTarball(megabytes: number): string {
  return cached(`text-${megabytes}.tar.gz`, (path) => {
    const folder = `${path}.entries`;
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    const lines = Array.from({ length: LINES_PER_MEGABYTE }, (_, line) => `${prose(line, 99)}\n`);
    const text = Buffer.from(lines.join(''));
    writeFileSync(join(folder, '0.txt'), text);
    for (let entry = 0; entry < megabytes / 2; entry++) {
      writeFileSync(join(folder, 'long.txt'), text, { flag: 'a' });
      if (entry > 0) linkSync(join(folder, '0.txt'), join(folder, `${entry}.txt`));
    }
    execFileSync('tar', ['--hard-dereference', '-I', 'gzip -1', '-cf', path, '-C', folder, '.']);
    rmSync(folder, { recursive: true });
  });
}

/** An xlsx of eight columns. Two hold shared strings that are all different, the costly case. */
export function largeWorkbook(rowCount: number): string {
  return cached(`rows-${rowCount}.xlsx`, (path) => {
    const repeat = (count: number, item: (index: number) => string): string =>
      Array.from({ length: count }, (_, index) => item(index)).join('');
    const strings = repeat(2 * rowCount, (index) => `<si><t>${index} ${prose(index, 30)}</t></si>`);
    const rows = repeat(rowCount, (row) => {
      const texts = repeat(2, (column) => `<c t="s"><v>${2 * row + column}</v></c>`);
      const numbers = repeat(6, (column) => `<c><v>${(row * (column + 3)) / 8}</v></c>`);
      return `<row r="${row + 1}">${texts}${numbers}</row>`;
    });
    const workbook = buildZip({
      '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
      'xl/_rels/workbook.xml.rels': relationships({
        worksheet: 'worksheets/sheet1.xml',
        sharedStrings: 'sharedStrings.xml',
      }),
      'xl/workbook.xml': `<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATIONSHIPS}"><sheets><sheet name="Rows" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
      'xl/sharedStrings.xml': `<sst xmlns="${SPREADSHEET}">${strings}</sst>`,
      'xl/worksheets/sheet1.xml': `<worksheet xmlns="${SPREADSHEET}"><sheetData>${rows}</sheetData></worksheet>`,
    });
    writeFileSync(path, workbook);
  });
}

/** A CSV of eight columns and about 100 bytes a row. Each row has words that no other has. */
export function largeCsv(rowCount: number): string {
  return cached(`rows-${rowCount}.csv`, (path) => {
    const rows = Array.from({ length: rowCount }, (_, row) => {
      const numbers = [row, (row * 37) % 1000, ((row * 7919) % 100_000) / 100, 2000 + (row % 25)];
      const texts = [`part${row}`, `u${row}@example.org`, prose(row, 10), prose(row + 1, 36)];
      return `${[...numbers, ...texts].join(',')}\n`;
    });
    writeFileSync(path, `id,count,price,year,code,mail,name,note\n${rows.join('')}`);
  });
}

function relationships(targets: Record<string, string>): string {
  const items = Object.entries(targets).map(
    ([type, target]) =>
      `<Relationship Id="${type}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  );
  const namespace = 'http://schemas.openxmlformats.org/package/2006/relationships';
  return `<Relationships xmlns="${namespace}">${items.join('')}</Relationships>`;
}

function prose(seed: number, length: number): string {
  const words =
    'the river and that orchard with this lantern from their harbour have granite'.split(' ');
  const pick = (index: number): string =>
    words[(Math.imul(seed * 31 + index + 1, 0x9e3779b1) >>> 8) % words.length];
  return Array.from({ length: length / 3 }, (_, index) => pick(index))
    .join(' ')
    .slice(0, length);
}

function cached(name: string, write: (path: string) => void): string {
  const path = join(CACHE, name);
  if (existsSync(path)) return path;
  mkdirSync(CACHE, { recursive: true });
  write(`${path}.partial`);
  renameSync(`${path}.partial`, path);
  return path;
}
