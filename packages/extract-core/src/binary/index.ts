export { ByteReader, decodeUtf16 } from './byte-reader.js';
export { codePageOfFontCharset, codePageOfLocale, decodeCodePage } from './code-page.js';
