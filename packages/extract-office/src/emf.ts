// Office for Mac keeps a pasted PDF inside the metafile that draws it ([MS-EMF] 2.3.3.4.3).
import type { Parse } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';

const COMMENT = 70;
const PUBLIC = 0x4349_4447;
const SEVERAL_FORMATS = 0x4000_0004;
const PDF = 0x5044_4620;

/** Reads the PDF files in an enhanced metafile. Its own drawing is not read. */
export const parse: Parse = async (source, output) => {
  const bytes = await source.bytes();
  for (let at = 0; at + 8 <= bytes.length; ) {
    const header = new ByteReader(bytes, at);
    const [type, size] = [header.u32(), header.u32()];
    const content = type === COMMENT && pdfIn(bytes.subarray(at + 12, at + size));
    if (content) await output.embed({ content });
    at += Math.max(size, 8);
  }
};

function pdfIn(comment: Uint8Array): Uint8Array | undefined {
  const reader = new ByteReader(comment);
  if (reader.remaining < 28 || reader.u32() !== PUBLIC || reader.u32() !== SEVERAL_FORMATS)
    return undefined;
  for (let left = reader.skip(16).u32(); left > 0 && reader.remaining >= 16; left--) {
    const [signature, , size, offset] = [reader.u32(), reader.u32(), reader.u32(), reader.u32()];
    if (signature === PDF) return comment.subarray(offset, offset + size);
  }
  return undefined;
}
