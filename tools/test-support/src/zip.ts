import { crc32, deflateRawSync } from 'node:zlib';

export interface ZipFixtureEntry {
  readonly content: string | Uint8Array;
  /** 8 deflates and is the default. With any other method the content is written as given. */
  readonly method?: number;
  /** What `content` unpacks to, when it is already compressed. */
  readonly unpacked?: Uint8Array;
  /** The name's bytes, to test encodings other than UTF-8. */
  readonly nameBytes?: Uint8Array;
  /** Sets the flag only. */
  readonly encrypted?: boolean;
}

export interface ZipFixtureOptions {
  readonly zip64?: boolean;
  /** Puts sizes after the data, as writers that cannot seek do. */
  readonly streamed?: boolean;
}

export type ZipFixture = Readonly<Record<string, string | Uint8Array | ZipFixtureEntry>>;

const UNKNOWN = 0xffffffff;
const NEW_YEAR_2020 = (40 << 9) | (1 << 5) | 1;

/** Builds a ZIP archive. An entry named `mimetype` is stored, as OpenDocument and EPUB require. */
export function buildZip(files: ZipFixture, options: ZipFixtureOptions = {}): Buffer {
  const body: Buffer[] = [];
  const index: Buffer[] = [];
  let offset = 0;
  for (const [name, file] of Object.entries(files)) {
    const entry = typeof file === 'string' || file instanceof Uint8Array ? { content: file } : file;
    const { local, central } = buildEntry(name, entry, offset, options);
    body.push(local);
    index.push(central);
    offset += local.length;
  }
  const directory = Buffer.concat(index);
  return Buffer.concat([
    ...body,
    directory,
    buildEnd(index.length, directory.length, offset, options),
  ]);
}

function buildEntry(
  path: string,
  entry: ZipFixtureEntry,
  offset: number,
  { zip64, streamed }: ZipFixtureOptions,
): { local: Buffer; central: Buffer } {
  const name = Buffer.from(entry.nameBytes ?? Buffer.from(path));
  const method = entry.method ?? (path === 'mimetype' ? 0 : 8);
  const content = Buffer.from(entry.content);
  const plain = entry.unpacked ?? content;
  const data = method === 8 ? deflateRawSync(content, { level: 1 }) : content;
  const flags = (entry.encrypted ? 1 : 0) | (streamed ? 8 : 0) | (entry.nameBytes ? 0 : 0x800);
  const common = pack(2, 45, flags, method, 0, NEW_YEAR_2020);
  const checksum = plain.length > 0 ? crc32(plain) : 0;
  const sizes = pack(4, checksum, data.length, plain.length);
  const extra = zip64 ? [pack(2, 1, 24), pack(8, plain.length, data.length, offset)] : [];
  const local = Buffer.concat([
    ...[pack(4, 0x04034b50), common, streamed ? pack(4, 0, 0, 0) : sizes],
    ...[pack(2, name.length, 0), name, data],
    ...(streamed ? [pack(4, 0x08074b50), sizes] : []),
  ]);
  const central = Buffer.concat([
    ...[pack(4, 0x02014b50), pack(2, 45), common],
    zip64 ? pack(4, checksum, UNKNOWN, UNKNOWN) : sizes,
    ...[pack(2, name.length, zip64 ? 28 : 0, 0, 0, 0), pack(4, 0, zip64 ? UNKNOWN : offset)],
    ...[name, ...extra],
  ]);
  return { local, central };
}

function buildEnd(
  count: number,
  size: number,
  start: number,
  { zip64 }: ZipFixtureOptions,
): Buffer {
  const end = (entries: number, ...place: number[]): Buffer[] => [
    ...[pack(4, 0x06054b50), pack(2, 0, 0, entries, entries)],
    ...[pack(4, ...place), pack(2, 0)],
  ];
  if (!zip64) return Buffer.concat(end(Math.min(count, 0xffff), size, start));
  return Buffer.concat([
    ...[pack(4, 0x06064b50), pack(8, 44), pack(2, 45, 45), pack(4, 0, 0)],
    pack(8, count, count, size, start),
    ...[pack(4, 0x07064b50, 0), pack(8, start + size), pack(4, 1)],
    ...end(0xffff, UNKNOWN, UNKNOWN),
  ]);
}

function pack(width: 2 | 4 | 8, ...values: number[]): Buffer {
  const bytes = Buffer.alloc(width * values.length);
  for (const [i, value] of values.entries())
    bytes.writeUIntLE(value, i * width, Math.min(width, 6));
  return bytes;
}
