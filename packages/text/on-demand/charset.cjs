exports.encodings = () => require('@exodus/bytes/encoding.js');
exports.htmlSniffer = () => require('html-encoding-sniffer');
exports.charsetGuesser = () => require('jschardet');
