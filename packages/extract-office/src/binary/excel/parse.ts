import { ExtractError, type Output, type ParseContext, type Source } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import { type CompoundStorage, isCompoundFile } from '@weblode/extract-core/ole2';
import { readOptional } from '../../damage.js';
import { embedObject, readRequired, withDocument } from '../compound-document.js';
import { recordsIn } from '../office-art.js';
import { embedPictures } from '../pictures.js';
import { decryptWorkbook } from './decrypt.js';
import {
  type BiffRecord,
  beginsSubstream,
  END_OF_SUBSTREAM,
  recordsOf,
  versionOf,
} from './records.js';
import { Sheet } from './sheet.js';
import { Workbook } from './workbook.js';

const Substream = { chart: 0x20, sheet: 0x10, macros: 0x40 } as const;
const SHOWN_SUBSTREAMS: readonly number[] = Object.values(Substream);
const RECORDS_PER_TURN = 65_536;

/** Reads Excel 2 to 2003. Before Excel 5, a file is a bare stream. */
export function parseXls(source: Source, output: Output, context: ParseContext): Promise<void> {
  const read = (root?: CompoundStorage): Promise<void> =>
    readWorkbook(source, root, output, context);
  return isCompoundFile(source.head) ? withDocument(source, output, read) : read();
}

async function readWorkbook(
  source: Source,
  root: CompoundStorage | undefined,
  output: Output,
  { password }: ParseContext,
): Promise<void> {
  const stream = root
    ? await readRequired(root, root.stream('Workbook') ? 'Workbook' : 'Book', output)
    : await source.bytes();
  const [first] = recordsOf(stream);
  if (!first || !beginsSubstream(first)) {
    throw new ExtractError(
      'malformed',
      'The Excel file is damaged: it does not begin as a workbook does.',
    );
  }
  const workbook = new Workbook(versionOf(first));
  await writeSheets(decryptWorkbook(stream, workbook.version, password), workbook, output);
  await embedPictures(recordsIn(Buffer.concat(workbook.drawingGroup.flat())), output);
  for (const storage of root?.storages ?? []) {
    if (storage.name.startsWith('MBD')) await embedObject(storage, output);
  }
}

/** Reads straight through, so that wrong offsets in the list of sheets lose nothing. */
async function writeSheets(stream: Uint8Array, workbook: Workbook, output: Output): Promise<void> {
  const open: number[] = [];
  let sheet: Sheet | undefined;
  let sheetDepth = 0;
  let sheetCount = 0;
  let recordCount = 0;
  let names: Map<number, string> | undefined;
  for (const record of recordsOf(stream)) {
    if (beginsSubstream(record)) {
      open.push(kindOf(record));
      if (sheet || !SHOWN_SUBSTREAMS.includes(kindOf(record))) continue;
      names ??= new Map(workbook.sheets.map(({ offset, name }) => [offset, name]));
      sheet = new Sheet(
        workbook,
        names.get(record.offset) ?? workbook.sheets[sheetCount]?.name ?? '',
      );
      sheetDepth = open.length;
      sheetCount++;
    } else if (record.type === END_OF_SUBSTREAM) {
      if (open.length === sheetDepth) {
        await sheet?.write(output);
        sheet = undefined;
      }
      open.pop();
    } else if (open.length > 0) {
      readOptional(output, 'records', undefined, () => {
        workbook.read(record);
        sheet?.read(record, open.at(-1) === Substream.chart);
      });
    }
    if (++recordCount % RECORDS_PER_TURN === 0) await output.drain();
  }
  await sheet?.write(output);
  if (open.length === 0) return;
  const message = 'The workbook ends early. Copy or download the file again.';
  if (sheetCount === 0) throw new ExtractError('truncated', message);
  output.warn('truncated', message);
}

function kindOf({ body }: BiffRecord): number {
  return body.length < 4 ? 0 : new ByteReader(body, 2).u16();
}
