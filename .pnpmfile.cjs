/** Leaves out of a published package.json what only this repository can use. */
function beforePacking(manifest) {
  const unpublished = new Set(['scripts', 'devDependencies', '@skep/source']);
  return JSON.parse(JSON.stringify(manifest, (key, value) => (unpublished.has(key) ? undefined : value)));
}

module.exports = { hooks: { beforePacking } };
