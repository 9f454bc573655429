module.exports = () => require('bowser');
