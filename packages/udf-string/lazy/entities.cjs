module.exports = () => require('entities/decode');
