// Rows for data tools, which need each column to keep one type.
import { ByteWriter, ParquetWriter, type SchemaElement } from 'hyparquet-writer';
import type { Rows } from './write.js';

/** `texts` is a list of them; `json` is any value, kept as JSON text; `time` takes ISO 8601. */
export type ColumnType = 'text' | 'texts' | 'json' | 'time';

/** The fields to write, in order. Any of them may be null. */
export type Columns = Readonly<Record<string, ColumnType>>;

type Cell = string | string[] | null;

/** A row group is built in memory, so it ends once it holds this much text. */
const GROUP_CHARACTERS = 16_000_000;

const TEXT = { type: 'BYTE_ARRAY', converted_type: 'UTF8', repetition_type: 'OPTIONAL' } as const;
const LONE_SURROGATE = /\p{Surrogate}/gu;

/** JSON Lines that Arrow can load: every row has every column, and each column has one type. */
export async function* toTypedJsonLines(
  rows: Rows<object>,
  columns: Columns,
): AsyncGenerator<string> {
  for await (const row of rows) yield `${JSON.stringify(cellsOf(row, columns))}\n`;
}

/** The bytes of a Parquet file, compressed with Snappy, a row group at a time. */
export async function* toParquet(rows: Rows<object>, columns: Columns): AsyncGenerator<Uint8Array> {
  const bytes = new ByteWriter();
  const schema = [
    { name: 'root', num_children: Object.keys(columns).length },
    ...Object.entries(columns).flatMap(([name, type]) => schemaOf(name, type)),
  ];
  // Statistics would hold whole texts in the footer.
  const file = new ParquetWriter({ writer: bytes, schema, statistics: false });
  function takeBytes(): Uint8Array {
    const written = new Uint8Array(bytes.getBuffer());
    bytes.index = 0;
    return written;
  }
  for await (const group of inGroups(rows, columns)) {
    const columnData = Object.entries(columns).map(([name, type]) => ({
      name,
      data: group.map(({ [name]: cell }) => (type === 'time' && cell ? new Date(`${cell}`) : cell)),
    }));
    await file.write({ columnData, rowGroupSize: group.length });
    yield takeBytes();
  }
  await file.finish();
  yield takeBytes();
}

async function* inGroups(
  rows: Rows<object>,
  columns: Columns,
): AsyncGenerator<Record<string, Cell>[]> {
  const group: Record<string, Cell>[] = [];
  let characters = 0;
  for await (const row of rows) {
    const cells = cellsOf(row, columns);
    group.push(cells);
    for (const cell of Object.values(cells)) characters += `${cell}`.length;
    if (characters < GROUP_CHARACTERS) continue;
    yield group.splice(0);
    characters = 0;
  }
  if (group.length > 0) yield group;
}

function cellsOf(row: object, columns: Columns): Record<string, Cell> {
  const cells = Object.entries(columns).map(([name, type]): [string, Cell] => {
    const value: unknown = Reflect.get(row, name) ?? null;
    if (value === null) return [name, null];
    if (type === 'texts') return [name, (value as string[]).map(wellFormed)];
    return [name, type === 'json' ? JSON.stringify(value) : wellFormed(`${value}`)];
  });
  return Object.fromEntries(cells);
}

/** Arrow refuses a whole file for half a surrogate pair. */
function wellFormed(text: string): string {
  return text.replace(LONE_SURROGATE, '\ufffd');
}

function schemaOf(name: string, type: ColumnType): SchemaElement[] {
  if (type === 'time') {
    return [{ ...TEXT, name, type: 'INT64', converted_type: 'TIMESTAMP_MILLIS' }];
  }
  if (type !== 'texts') return [{ ...TEXT, name }];
  return [
    { name, converted_type: 'LIST', repetition_type: 'OPTIONAL', num_children: 1 },
    { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
    { ...TEXT, name: 'element' },
  ];
}
