// Outlook's .msg files ([MS-OXMSG]): a compound file with a stream for each long property.
import { checkLimit, type Output, type Parse } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import {
  type CompoundStorage,
  openCompoundFile,
  unwrapOleObject,
} from '@weblode/extract-core/ole2';
import { writeMessage } from './message.js';
import { Id, Properties, Type } from './properties.js';

const PROPERTY_STREAM = /^__substg1\.0_([\da-f]{4})([\da-f]{4})$/i;
const CUT_SHORT = 'The message ends early. Copy or download it again.';
const ENTRY_SIZE = 16;

export const parse: Parse = async (source, output, { limits }) => {
  const root = await openCompoundFile(await source.seekable());
  checkLimit('maxEntries', limits, numbered(root, '__attach_').length);
  if (root.isCut) output.warn('truncated', CUT_SHORT);
  const recipients: Properties[] = [];
  for (const storage of numbered(root, '__recip_'))
    recipients.push(await readProperties(storage, output));
  const properties = await readProperties(root, output);
  const attachments = readAttachments(root, output);
  await writeMessage({ properties, recipients, attachments }, output);
};

/** An attached message or OLE object is a storage, which is made a file of its own. */
async function* readAttachments(root: CompoundStorage, output: Output): AsyncGenerator<Properties> {
  for (const storage of numbered(root, '__attach_')) {
    const properties = await readProperties(storage, output);
    const inner = storage.storage('__substg1.0_3701000D');
    const object = inner && (await unwrapOleObject(inner));
    if (object) properties.set(Id.attachmentData, { type: Type.binary, bytes: object.bytes });
    yield properties;
  }
}

function numbered({ storages }: CompoundStorage, prefix: string): CompoundStorage[] {
  return storages
    .filter(({ name }) => name.startsWith(prefix))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

async function readProperties(storage: CompoundStorage, output: Output): Promise<Properties> {
  const properties = new Properties();
  const table = (await storage.stream('__properties_version1.0')?.read()) ?? new Uint8Array();
  // The header has 8, 24 or 32 bytes. Read as entries, its zeros and counts name nothing we want.
  for (const reader = new ByteReader(table, table.length % ENTRY_SIZE); reader.remaining > 0; ) {
    const [type, id, bytes] = [reader.u16(), reader.u16(), reader.skip(4).take(8)];
    if (type === Type.integer || type === Type.time) properties.set(id, { type, bytes });
  }
  for (const stream of storage.streams) {
    const [, id, type] = PROPERTY_STREAM.exec(stream.name) ?? [];
    if (!id) continue;
    const bytes = await stream.read();
    if (bytes.length < stream.size) output.warn('truncated', CUT_SHORT);
    properties.set(Number.parseInt(id, 16), { type: Number.parseInt(type, 16), bytes });
  }
  return properties;
}
