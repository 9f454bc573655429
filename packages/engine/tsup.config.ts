import { bundledLicenses } from '../../scripts/src/licenses.js';
import { library } from '../../tsup.library.js';

export default library(
  // It carries node-sql-parser's Hive grammar: the whole of that package is 89 MB.
  { entry: ['src/index.ts', 'src/worker.ts'], esbuildPlugins: [bundledLicenses] },
  // These are ES modules alone, which `require` cannot load.
  { noExternal: [/^hyparquet/], esbuildPlugins: [bundledLicenses] },
);
