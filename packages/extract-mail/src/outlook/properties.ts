// MAPI properties ([MS-OXPROPS]), which both .msg and TNEF files store.
import { ByteReader, codePageOfLocale, decodeUtf16 } from '@weblode/extract-core/binary';
import { charsetOfCodePage, decodeText } from '@weblode/text/charset';

export interface Property {
  readonly type: number;
  readonly bytes: Uint8Array;
}

/** Values by property id. */
export type Properties = Map<number, Property>;

export const Type = {
  integer: 0x03,
  object: 0x0d,
  narrowText: 0x1e,
  text: 0x1f,
  time: 0x40,
  binary: 0x102,
} as const;

export const Id = {
  messageClass: 0x001a,
  subject: 0x0037,
  submitTime: 0x0039,
  authorName: 0x0042,
  authorAddress: 0x0065,
  topic: 0x0070,
  headers: 0x007d,
  recipientKind: 0x0c15,
  senderName: 0x0c1a,
  senderAddress: 0x0c1f,
  displayBcc: 0x0e02,
  displayCc: 0x0e03,
  displayTo: 0x0e04,
  deliveryTime: 0x0e06,
  body: 0x1000,
  rtfBody: 0x1009,
  htmlBody: 0x1013,
  displayName: 0x3001,
  address: 0x3003,
  creationTime: 0x3007,
  modificationTime: 0x3008,
  attachmentData: 0x3701,
  shortFileName: 0x3704,
  fileName: 0x3707,
  mediaType: 0x370e,
  smtpAddress: 0x39fe,
  internetCodePage: 0x3fde,
  locale: 0x3ff1,
  codePage: 0x3ffd,
  senderSmtpAddress: 0x5d01,
  authorSmtpAddress: 0x5d02,
} as const;

export function integerOf(properties: Properties, id: number): number | undefined {
  const bytes = properties.get(id)?.bytes;
  return bytes && bytes.length >= 4 ? new ByteReader(bytes).u32() : undefined;
}

export function timeOf(properties: Properties, id: number): Date | undefined {
  const bytes = properties.get(id)?.bytes;
  return bytes && bytes.length >= 8 ? new ByteReader(bytes).fileTime() : undefined;
}

/** The first of the properties that is not empty. */
export function textOf(
  properties: Properties,
  charset: string,
  ...ids: number[]
): string | undefined {
  for (const id of ids) {
    const property = properties.get(id);
    if (!property) continue;
    const { type, bytes } = property;
    const text = (
      type === Type.text ? decodeUtf16(bytes) : decodeText(bytes, { charset }).text
    ).replaceAll('\0', '');
    if (text !== '') return text;
  }
  return undefined;
}

/** The charset of a message's eight-bit strings. Old messages do not state it, or only hint at it. */
export function charsetOfMessage(message: Properties): string {
  const stated = charsetOfCodePage(integerOf(message, Id.codePage) ?? 0);
  if (stated && !stated.startsWith('utf-16')) return stated;
  const locale = integerOf(message, Id.locale);
  const hint = locale ? codePageOfLocale(locale) : integerOf(message, Id.internetCodePage);
  const strings = [...message.values()].filter(({ type }) => type === Type.narrowText);
  const sample = Buffer.concat(strings.map(({ bytes }) => bytes)).map((byte) => byte || 0x20);
  return decodeText(sample, { declared: charsetOfCodePage(hint ?? 0) ?? undefined }).charset;
}
