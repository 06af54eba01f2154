// The library's ES module build fails in a bundle; its CommonJS build does not.
exports.cld3 = () => require('cld3-asm');
