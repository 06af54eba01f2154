export { charsetOfCodePage } from './code-pages.js';
export { createDecoder, type DecodeOptions, type Decoder, decodeText } from './decode.js';
export { type DecodeStreamOptions, decodeStream } from './decode-stream.js';
export { type CharsetHints, detectCharset } from './detect.js';
export { encodeQuery } from './query.js';
