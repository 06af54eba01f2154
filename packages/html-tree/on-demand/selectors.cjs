exports.cssSelect = () => require('css-select');
exports.cssWhat = () => require('css-what');
