module.exports = () => require('xpath');
