module.exports = () => require('fflate');
