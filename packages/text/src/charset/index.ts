export { createDecoder, type DecodeOptions, type Decoder, decodeText } from './decode.js';
export { type DecodeStreamOptions, decodeStream } from './decode-stream.js';
export { type CharsetHints, detectCharset } from './detect.js';
export { charsetOfCodePage } from './labels.js';
export { encodeQuery } from './query.js';
