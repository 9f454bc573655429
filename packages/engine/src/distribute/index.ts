// `@skep/engine/plan`: what @skep/cluster needs to cut plans up and run the parts elsewhere. It is not a public API.

export type { RegisteredFunction } from '../bind/environment.js';
export { mayVary } from '../commands/tables/shared-from.js';
export { invocationsOf, needsAllRows } from '../execute/threads/portable.js';
export { lineEncoder } from '../formats/delimited/index.js';
export { splitAt, unescapeField } from '../formats/delimited/separators.js';
export { type DelimitedFormat, type Format, HIVE_TEXT } from '../formats/format.js';
export { primitiveFormatter, primitiveParser } from '../formats/text/value-text.js';
export { printString, printTokens } from '../parse/print.js';
export type { StatementText, Token } from '../parse/token.js';
export { filter, project } from '../plan/build.js';
export { type Column, type Expression, newColumn, reference, references } from '../plan/expression.js';
export { columnsIn, conjuncts, idsOf, isVolatile, usesOnly } from '../plan/expression-tools.js';
export { splitCondition } from '../plan/join-keys.js';
export { type PackedPlan, packPlan, unpackPlan } from '../plan/packed.js';
export type { Aggregate, Join, Piece, Plan, Scan } from '../plan/plan.js';
export { columnsOf, expressionsOf, mapInputs, operatorsOf } from '../plan/plan-tools.js';
export { TIME_ZONE } from '../session/known-settings.js';
export { exportedFunctions } from '../session/modules.js';
export { type DryRun, DryRunSession, type Findings } from './dry-run.js';
export { decodeRows, encodeRows } from './row-bytes.js';
export { openSortKeys } from './sort-keys.js';
export { type QueryShape, shapeOf, type Write } from './statement-shape.js';
export { inputScan, type Send, Task } from './task.js';
