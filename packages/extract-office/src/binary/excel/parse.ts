import { ExtractError, type Output, type Parse } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import { damaged, readOptional } from '../../damage.js';
import { compoundParser, embedObject, readRequired } from '../compound-document.js';
import { embedPictures, recordsIn } from '../office-art.js';
import {
  type BiffRecord,
  beginsSubstream,
  decryptWorkbook,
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
export const parse: Parse = compoundParser(async (root, output, { password }) => {
  const stream = await readRequired(root, root.stream('Workbook') ? 'Workbook' : 'Book', output);
  const [first] = recordsOf(stream);
  if (!first || !beginsSubstream(first))
    throw damaged('Excel file', 'it does not begin as a workbook does');
  const workbook = new Workbook(versionOf(first));
  await writeSheets(decryptWorkbook(stream, workbook.version, password), workbook, output);
  await embedPictures(recordsIn(Buffer.concat(workbook.drawingGroup.flat())), output);
  for (const storage of root.storages) {
    if (storage.name.startsWith('MBD')) await embedObject(storage, output);
  }
}, 'Book');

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
      const name = names.get(record.offset) ?? workbook.sheets[sheetCount]?.name ?? '';
      sheet = new Sheet(workbook, name);
      sheetDepth = open.length;
      sheetCount++;
    } else if (record.type === END_OF_SUBSTREAM) {
      if (open.length === sheetDepth) {
        await sheet?.write(output);
        sheet = undefined;
      }
      open.pop();
    } else if (open.length > 0) {
      readOptional(output, 'records', () => {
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
