module.exports = () => require('@noble/hashes/legacy');
