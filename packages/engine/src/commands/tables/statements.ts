export { alter } from './alter/index.js';
export { createTable } from './create-table.js';
export { alterDatabase, createDatabase, dropDatabase, useDatabase } from './database.js';
export { drop } from './drop.js';
export { runInserts } from './insert.js';
export { describe } from './inspect/describe.js';
export {
  analyze,
  describeDatabase,
  showColumns,
  showDatabases,
  showPartitions,
  showProperties,
  showTables,
} from './inspect/show.js';
export { showCreateDatabase, showCreateTable } from './inspect/show-create.js';
export { load } from './load.js';
export { createView } from './view.js';
