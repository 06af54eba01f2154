// Transport Neutral Encapsulation Format ([MS-OXTNEF]), known as winmail.dat.

import { checkLimit, ExtractError, type Parse, unlessDamaged } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import { openCompoundFile, readWrappedFile } from '@weblode/extract-core/ole2';
import { writeMessage } from './message.js';
import { Id, Properties, Type } from './properties.js';

interface Contents {
  readonly properties: Properties;
  readonly recipients: Properties[];
  readonly attachments: Properties[];
}

const SIGNATURE = 0x223e9f78;
const ATTACHMENT_LEVEL = 2;
const Attribute = {
  attachmentStart: 0x9002,
  properties: 0x9003,
  recipients: 0x9004,
  attachmentProperties: 0x9005,
} as const;
/** Attributes older than MAPI, with the id and type of the property that each stands for. */
const OLD_ATTRIBUTES: ReadonlyMap<number, readonly [number, number]> = new Map([
  [0x8004, [Id.subject, Type.narrowText]],
  [0x8008, [Id.messageClass, Type.narrowText]],
  [0x800c, [Id.body, Type.narrowText]],
  [0x800f, [Id.attachmentData, Type.binary]],
  [0x8010, [Id.shortFileName, Type.narrowText]],
  [0x9007, [Id.codePage, Type.integer]],
]);
const VARIABLE_TYPES: readonly number[] = [Type.object, Type.narrowText, Type.text, Type.binary];
/** Other fixed types take four bytes. */
const WIDE_TYPES: Readonly<Record<number, number>> = { 5: 8, 6: 8, 7: 8, 20: 8, 64: 8, 72: 16 };
const MULTIPLE = 0x1000;
const FIRST_NAMED_ID = 0x8000;
const GUID_SIZE = 16;

export const parse: Parse = async (source, output, { limits }) => {
  const reader = new ByteReader(await source.bytes());
  if (reader.u32() !== SIGNATURE)
    throw new ExtractError('malformed', 'This is not a TNEF file: its signature is wrong.');
  const contents: Contents = { properties: new Properties(), recipients: [], attachments: [] };
  for (reader.skip(2); reader.remaining >= 9; reader.skip(2)) {
    const [level, attribute, size] = [reader.u8(), reader.u16(), reader.skip(2).u32()];
    if (size > reader.remaining)
      output.warn('truncated', 'The TNEF file ends early. Copy or download it again.');
    unlessDamaged(
      () => readAttribute(level, attribute, reader.takeAtMost(size), contents),
      () => output.warn('malformed', 'Skipped some damaged properties.'),
    );
  }
  checkLimit('maxEntries', limits, contents.attachments.length);
  await writeMessage({ ...contents, attachments: unwrapped(contents.attachments) }, output);
};

async function* unwrapped(attachments: readonly Properties[]): AsyncGenerator<Properties> {
  for (const attachment of attachments) {
    const data = attachment.get(Id.attachmentData);
    if (data?.type === Type.object) {
      const bytes = data.bytes.subarray(GUID_SIZE);
      // A damaged object is embedded as it is, and gets its warning there.
      const opening = openCompoundFile(bytes);
      const file = await opening.then(readWrappedFile).catch((): undefined => undefined);
      attachment.set(Id.attachmentData, { type: Type.binary, bytes: file?.bytes ?? bytes });
    }
    yield attachment;
  }
}

function readAttribute(
  level: number,
  attribute: number,
  bytes: Uint8Array,
  contents: Contents,
): void {
  if (attribute === Attribute.attachmentStart) contents.attachments.push(new Properties());
  const target = level === ATTACHMENT_LEVEL ? contents.attachments.at(-1) : contents.properties;
  if (!target) return;
  const reader = new ByteReader(bytes);
  const old = OLD_ATTRIBUTES.get(attribute);
  if (old && !target.has(old[0])) target.set(old[0], { type: old[1], bytes });
  else if (attribute === Attribute.properties || attribute === Attribute.attachmentProperties)
    readProperties(reader, target);
  else if (attribute === Attribute.recipients) {
    for (let left = reader.u32(); left > 0; left--)
      contents.recipients.push(readProperties(reader, new Properties()));
  }
}

function readProperties(reader: ByteReader, into: Properties): Properties {
  for (let left = reader.u32(); left > 0; left--) {
    const flaggedType = reader.u16();
    const id = reader.u16();
    if (id >= FIRST_NAMED_ID) {
      const isNamedByText = reader.skip(GUID_SIZE).u32() === 1;
      takePadded(reader, isNamedByText ? reader.u32() : 4);
    }
    const type = flaggedType & ~MULTIPLE;
    const isVariable = VARIABLE_TYPES.includes(type);
    // Of several values, the last stands.
    for (
      let values = isVariable || flaggedType & MULTIPLE ? reader.u32() : 1;
      values > 0;
      values--
    ) {
      const size = isVariable ? reader.u32() : (WIDE_TYPES[type] ?? 4);
      into.set(id, { type, bytes: takePadded(reader, size) });
    }
  }
  return into;
}

function takePadded(reader: ByteReader, size: number): Uint8Array {
  const bytes = reader.take(size);
  reader.skip(-size & 3);
  return bytes;
}
