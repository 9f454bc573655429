module.exports = () => require('crc-32');
