module.exports = () => require('tldts');
