module.exports = (algorithm) => {
  const { bytesToHex } = require('@noble/hashes/utils');
  const digest = require('@noble/hashes/sha2')[algorithm] ?? require('@noble/hashes/legacy')[algorithm];
  return (data) => bytesToHex(digest(data));
};
