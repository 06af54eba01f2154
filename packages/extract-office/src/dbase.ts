// Tables of dBase III to 5, FoxPro and their kin, such as the one beside a shapefile.
import { ExtractError, type Parse } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import { decodeText, detectCharset } from '@weblode/text/charset';
import iconv from 'iconv-lite';

interface Field {
  readonly name: string;
  readonly type: string;
  readonly length: number;
}

type Decode = (bytes: Uint8Array) => string;

const DESCRIPTOR_BYTES = 32;
const END_OF_FIELDS = 0x0d;
const DELETED = 0x2a;
const BATCH_BYTES = 2 ** 18;
const JULIAN_DAY_OF_1970 = 2_440_588;
const MEMO_TYPES = 'MGPW';

/** The header's language driver ids for each code page. */
const DRIVERS: Readonly<Record<number, readonly number[]>> = {
  437: [0x01, 0x09, 0x0b, 0x0d, 0x0f, 0x11, 0x15, 0x18, 0x19, 0x1b],
  850: [0x02, 0x0a, 0x0e, 0x10, 0x12, 0x14, 0x16, 0x1a, 0x1d, 0x25, 0x37],
  852: [0x1f, 0x22, 0x23, 0x40, 0x64],
  857: [0x6b],
  865: [0x08, 0x17, 0x66],
  866: [0x26, 0x65],
  874: [0x50, 0x7c],
  932: [0x13, 0x7b],
  936: [0x4d, 0x7a],
  949: [0x4e, 0x79],
  950: [0x4f, 0x78],
  1250: [0xc8],
  1251: [0xc9],
  1252: [0x03, 0x58, 0x59],
  1253: [0xcb],
  1254: [0xca],
  1255: [0x7d],
  1256: [0x7e],
  1257: [0xcc],
};

export const parse: Parse = async (source, output) => {
  const header = new ByteReader(source.head, 4);
  const [count, start, rowBytes] = [header.u32(), header.u16(), header.u16()];
  const decode = decoderOf(header.seek(29).u8(), source.head.subarray(start));
  const fields = readFields(header.seek(DESCRIPTOR_BYTES), decode);
  if (fields.reduce((sum, { length }) => sum + length, 1) > rowBytes) {
    throw new ExtractError('malformed', 'The fields of the table do not fit its rows.');
  }
  const memos = fields.filter(({ type }) => MEMO_TYPES.includes(type)).map(({ name }) => name);
  if (memos.length > 0) {
    output.warn(
      'missing-part',
      `The text of ${memos.join(', ')} is in a .dbt or .fpt file, which is not read.`,
    );
  }
  function writeRow(cell: 'th' | 'td', textOf: (field: Field) => string): void {
    output.start('tr');
    for (const field of fields) {
      const text = textOf(field);
      // FoxPro keeps its flags for null in a field of type 0.
      if (field.type !== '0') output.element(cell, text);
    }
    output.end();
  }

  output.start('table');
  writeRow('th', ({ name }) => name);
  const file = await source.seekable();
  const end = start + count * rowBytes;
  const step = rowBytes * Math.ceil(BATCH_BYTES / rowBytes);
  for (let at = start; at < Math.min(end, file.size); at += step) {
    const batch = new ByteReader(await file.read(at, Math.min(step, end - at)));
    while (batch.remaining >= rowBytes) {
      const row = new ByteReader(batch.take(rowBytes));
      if (row.u8() !== DELETED) writeRow('td', (it) => show(it.type, row.take(it.length), decode));
    }
    await output.drain();
  }
  if (file.size < end) throw new ExtractError('truncated', 'The table ends before its last row.');
};

/** Many writers name no code page, or the one that means "that of this machine". */
function decoderOf(driver: number, rows: Uint8Array): Decode {
  const [page] = Object.entries(DRIVERS).find(([, ids]) => ids.includes(driver)) ?? [];
  if (page) return (bytes: Uint8Array) => iconv.decode(bytes, `cp${page}`);
  const charset = detectCharset(rows.map((byte) => byte || 0x20));
  return (bytes: Uint8Array) => decodeText(bytes, { charset }).text;
}

function readFields(header: ByteReader, decode: Decode): Field[] {
  const fields: Field[] = [];
  while (header.bytes[header.position] !== END_OF_FIELDS) {
    const descriptor = new ByteReader(header.take(DESCRIPTOR_BYTES));
    const [name] = decode(descriptor.take(11)).split('\0');
    const type = String.fromCharCode(descriptor.u8());
    // Text has no decimals, so some writers use that byte for longer fields.
    const length = type === 'C' ? descriptor.skip(4).u16() : descriptor.skip(4).u8();
    fields.push({ name, type, length });
  }
  return fields;
}

function show(type: string, bytes: Uint8Array, decode: Decode): string {
  const binary = new ByteReader(bytes);
  if (MEMO_TYPES.includes(type)) return '';
  if (type === 'I') return `${binary.i32()}`;
  if (type === 'B' && bytes.length === 8) return `${binary.f64()}`;
  if (type === 'Y') return `${(binary.u32() + binary.i32() * 2 ** 32) / 10_000}`;
  if (type === 'T') {
    const [day, time] = [binary.u32(), binary.u32()];
    const moment =
      day > 0 ? new Date((day - JULIAN_DAY_OF_1970) * 86_400_000 + time).toJSON() : null;
    return moment?.slice(0, 19).replace('T', ' ') ?? '';
  }
  const text = decode(bytes).replaceAll('\0', '').trim();
  if (type === 'D') return text.replace(/^0+$/, '').replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  if (type === 'L') return /[ty]/i.test(text) ? 'TRUE' : /[fn]/i.test(text) ? 'FALSE' : '';
  return text;
}
