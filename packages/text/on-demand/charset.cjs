let encodings;

// It is asked for with each text, and `require` is slow even for what is loaded.
exports.encodings = () => {
  encodings ??= require('@exodus/bytes/encoding.js');
  return encodings;
};
exports.htmlSniffer = () => require('html-encoding-sniffer');
exports.charsetGuesser = () => require('jschardet');
exports.urlEncoding = () => {
  // This registers the multi-byte encoders.
  exports.encodings();
  return require('@exodus/bytes/whatwg.js');
};
