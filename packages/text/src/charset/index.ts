export { charsetOfCodePage } from './code-pages.js';
export { createDecoder, type DecodeOptions, type Decoder, decodeText } from './decode.js';
export { type CharsetHints, detectCharset } from './detect.js';
