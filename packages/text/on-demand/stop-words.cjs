exports.stopWordLists = () => require('stopword');
