export { readScript } from '@skep/engine';
export { assertRows, type RowOptions } from './assert-rows.js';
export type { CheckOptions } from './check/options.js';
export { checkFunction } from './check-function.js';
export { type Fixture, runSql, type Table } from './run-sql.js';
