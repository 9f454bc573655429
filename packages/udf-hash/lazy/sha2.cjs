module.exports = () => require('@noble/hashes/sha2');
