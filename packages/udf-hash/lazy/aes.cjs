module.exports = () => require('@noble/ciphers/aes');
