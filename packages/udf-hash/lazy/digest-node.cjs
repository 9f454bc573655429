module.exports = (algorithm) => {
  const { hash } = require('node:crypto');
  return (data) => hash(algorithm, data);
};
