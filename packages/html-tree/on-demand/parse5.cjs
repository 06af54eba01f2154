exports.parse5 = () => require('parse5');
