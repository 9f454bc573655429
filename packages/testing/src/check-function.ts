import { type ContextOptions, type Example, type HiveFunction, isHiveFunction, sqlLiteral } from '@skep/core';
import type { Engine } from '@skep/engine';
import { checkMerges } from './check/merges.js';
import type { CheckOptions } from './check/options.js';
import { Subject } from './check/subject.js';
import { callThroughSql } from './check/through-sql.js';
import { columnsOf, type TypedRows, withColumns, withConstants } from './check/typed-call.js';
import { withEngine } from './run-sql.js';

interface DirectlyCallable {
  using(options: ContextOptions): (...args: readonly unknown[]) => unknown;
}

async function checkDirectly(subject: Subject, example: Example): Promise<void> {
  // A class in one of Hive's forms can be called only through SQL.
  const call = (subject.fn as Partial<DirectlyCallable>).using?.(subject.surroundings);
  if (call === undefined) return;
  const args = subject.definition.kind === 'udaf' ? [example.args] : example.args;
  await subject.expect(example, 'when called directly', () => call(...args));
}

async function checkNulls(subject: Subject, engine: Engine, typed: TypedRows): Promise<void> {
  const { rows, call } = typed;
  for (const index of columnsOf(call)) {
    const row = rows[0].with(index, null);
    const input = subject.definition.kind === 'udaf' ? [row, ...rows] : [row];
    const args = subject.definition.kind === 'udaf' ? input : row;
    await subject.attempt(args, 'on a NULL', () => callThroughSql(subject, engine, typed, input));
  }
}

async function checkExample(subject: Subject, engine: Engine, example: Example): Promise<void> {
  const isAggregate = subject.definition.kind === 'udaf';
  const rows = (isAggregate ? example.args : [example.args]) as unknown[][];
  const constants = await subject.attempt(example.args, 'in SQL', () => withConstants(subject, rows));
  const columns = withColumns(subject, constants);
  // First, as a broken merge spoils every other check, and only this one says why.
  if (isAggregate) await checkMerges(subject, columns);
  await checkDirectly(subject, example);
  await subject.expect(example, 'in SQL with constants', () => callThroughSql(subject, engine, constants));
  await subject.expect(example, 'in SQL with columns', () => callThroughSql(subject, engine, columns));
  if (subject.options.nulls !== false) await checkNulls(subject, engine, columns);
}

/** An aggregate's example with no rows shows no types, so it borrows the call of one that has some. */
async function checkNoRows(subject: Subject, engine: Engine, example: Example, lender: Example): Promise<void> {
  const typed = withColumns(subject, withConstants(subject, lender.args as unknown[][]));
  await checkDirectly(subject, example);
  await subject.expect(example, 'in SQL', () => callThroughSql(subject, engine, typed, []));
}

/**
 * Runs a function's examples directly and through SQL, with constants, columns and NULLs. An aggregate also gets no
 * rows, and random rows split in random ways. The promise rejects at the first fault.
 */
export async function checkFunction(fn: HiveFunction, options: CheckOptions = {}): Promise<void> {
  if (!isHiveFunction(fn)) {
    throw new TypeError('checkFunction takes what defineUdf, defineUdaf or defineUdtf gives, or a Hive class.');
  }
  const subject = new Subject(fn, options);
  const { name, kind } = subject.definition;
  const examples = [...subject.definition.examples, ...(options.examples ?? [])];
  const hasRows = ({ args }: Example): boolean => kind !== 'udaf' || args.length > 0;
  const first = examples.find(hasRows);
  if (first === undefined) {
    const args = kind === 'udaf' ? '[[...], [...]]' : '[...]';
    throw new Error(`${name} has no example to check. Add examples: [{ args: ${args}, result: ... }].`);
  }
  await withEngine({ functions: [fn], settings: options.settings, onNotice() {} }, async (engine) => {
    for (const path of options.files ?? []) await engine.run(`ADD FILE ${sqlLiteral(path)}`);
    for (const example of examples.filter(hasRows)) await checkExample(subject, engine, example);
    for (const example of examples) if (!hasRows(example)) await checkNoRows(subject, engine, example, first);
  });
}
