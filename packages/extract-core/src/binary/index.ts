export { ByteReader, beforeZero, bufferOf, decodeLatin1, decodeUtf16 } from './byte-reader.js';
export { ByteStream, type Chunks, chunksOf, cutShort, joinChunks } from './byte-stream.js';
export { codePageOfFontCharset, codePageOfLocale, decodeCodePage } from './code-page.js';
