module.exports = () => require('fastest-levenshtein');
