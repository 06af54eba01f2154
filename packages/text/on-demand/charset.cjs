exports.encodings = () => require('@exodus/bytes/encoding.js');
exports.htmlSniffer = () => require('html-encoding-sniffer');
exports.charsetGuesser = () => require('jschardet');
exports.urlEncoding = () => {
  // This registers the multi-byte encoders.
  exports.encodings();
  return require('@exodus/bytes/whatwg.js');
};
