// MAPI properties ([MS-OXPROPS]), which both .msg and TNEF files store.
import { ByteReader, codePageOfLocale, decodeUtf16 } from '@weblode/extract-core/binary';
import { charsetOfCodePage, decodeText } from '@weblode/text/charset';

export interface Property {
  readonly type: number;
  readonly bytes: Uint8Array;
}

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

/** Values by property id. */
export class Properties extends Map<number, Property> {
  /** Of its eight-bit strings. Those of a recipient or an attachment are in their message's. */
  charset: string | undefined;

  integer(id: number): number | undefined {
    return this.#fixed(id, 4)?.u32();
  }

  time(id: number): Date | undefined {
    return this.#fixed(id, 8)?.fileTime();
  }

  /** The first of the properties that is not empty. */
  text(...ids: number[]): string | undefined {
    this.charset ??= this.#findCharset();
    const { charset } = this;
    for (const { type, bytes } of ids.flatMap((id) => this.get(id) ?? [])) {
      const stored = type === Type.text ? decodeUtf16(bytes) : decodeText(bytes, { charset }).text;
      const text = stored.replaceAll('\0', '');
      if (text !== '') return text;
    }
    return undefined;
  }

  #fixed(id: number, size: number): ByteReader | undefined {
    const bytes = this.get(id)?.bytes;
    return bytes && bytes.length >= size ? new ByteReader(bytes) : undefined;
  }

  /** Old messages do not state it, or only hint at it. */
  #findCharset(): string {
    const stated = charsetOfCodePage(this.integer(Id.codePage) ?? 0);
    if (stated && !stated.startsWith('utf-16')) return stated;
    const locale = this.integer(Id.locale);
    const hint = locale ? codePageOfLocale(locale) : this.integer(Id.internetCodePage);
    const strings = [...this.values()].filter(({ type }) => type === Type.narrowText);
    const sample = Buffer.concat(strings.map(({ bytes }) => bytes)).map((byte) => byte || 0x20);
    return decodeText(sample, { declared: charsetOfCodePage(hint ?? 0) }).charset;
  }
}
