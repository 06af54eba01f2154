exports.parse5 = () => require('parse5');
exports.cssSelect = () => require('css-select');
exports.cssWhat = () => require('css-what');
