module.exports = () => require('isbot');
