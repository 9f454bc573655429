// Each insert of a multi-insert runs the shared FROM for itself, unless that could give them different rows.
import { statSync } from 'node:fs';
import type { Environment } from '../../bind/environment.js';
import { bindFrom } from '../../bind/from.js';
import { statementContext, withCommonTables } from '../../bind/query.js';
import { newScratchPath } from '../../catalog/layout.js';
import type { Transaction } from '../../catalog/transaction.js';
import { LOSSLESS_TEXT } from '../../formats/format.js';
import type { Insert } from '../../parse/commands/insert.js';
import type { From } from '../../parse/query-syntax.js';
import { isVolatile } from '../../plan/expression-tools.js';
import type { Plan } from '../../plan/plan.js';
import { columnsOf, expressionsOf, operatorsOf } from '../../plan/plan-tools.js';
import { preparePlan } from '../../query.js';
import { scanFiles } from './scan-files.js';
import { writeFile } from './write-rows.js';

/** The part of an insert's FROM that stands before the first insert. */
function sharedPart({ query: { body } }: Insert, first: Insert): From | undefined {
  let from = body.kind === 'select' ? body.from : undefined;
  while (from?.kind === 'lateral' && from.call.at.start > first.at.start) from = from.input;
  return from;
}

export function mayVary(plan: Plan): boolean {
  return operatorsOf(plan).some((step) => step.kind === 'script' || expressionsOf(step).some(isVolatile));
}

/** The environment to bind the inserts in. If their FROM may vary, it is run now, into a temporary file. */
export async function withSharedFrom(
  inserts: readonly Insert[],
  transaction: Transaction,
  environment: Environment,
): Promise<Environment> {
  const [first] = inserts;
  const parts = inserts.flatMap((insert) => sharedPart(insert, first) ?? []);
  if (parts.length < 2) return environment;
  const { plan, entries } = bindFrom(parts[0], withCommonTables(first.query, statementContext(environment)));
  if (!mayVary(plan)) return environment;
  await transaction.open('temporary');
  const path = transaction.reserve('temporary', newScratchPath());
  await writeFile(preparePlan(plan, environment), path, LOSSLESS_TEXT);
  const columns = columnsOf(plan);
  const scan = scanFiles('the shared FROM', columns, [{ path, size: statSync(path).size, format: LOSSLESS_TEXT }]);
  const computed = { plan: { ...scan, picks: columns.map((column, index) => ({ column, index })) }, entries };
  return { ...environment, computed: new Map(parts.map((part) => [part, computed])) };
}
