import { type Call, type HiveType, typeName } from '@skep/core';
import type { Engine } from '@skep/engine';
import { quoteName } from '../run-sql.js';
import type { Subject } from './subject.js';
import { columnsOf, type Rows, type TypedRows } from './typed-call.js';

function argumentSql({ types, constants }: Call, index: number): string {
  const sql = constants[index] === undefined ? `c${index}` : `:p${index}`;
  const { kind } = types[index];
  return kind === 'tinyint' || kind === 'smallint' ? `CAST(${sql} AS ${kind})` : sql;
}

function declaredTypes({ definition }: Subject, call: Call): HiveType[] {
  const binding = definition.bind(call);
  return 'columns' in binding ? binding.columns.map(({ type }) => type) : [binding.returns];
}

/** Calls the function in a query over `input`, and gives its result in the form that an example has. */
export async function callThroughSql(
  subject: Subject,
  engine: Engine,
  { rows, call }: TypedRows,
  input: Rows = rows,
): Promise<unknown> {
  const { name, kind } = subject.definition;
  const toObjects = (some: Rows, used: boolean): object[] =>
    some.map((row) => ({ used, ...Object.fromEntries(columnsOf(call).map((i) => [`c${i}`, row[i]])) }));
  // The example's own rows give the columns their types, which NULLs or no rows could not.
  engine.addRows('example', [...toObjects(input, true), ...toObjects(rows, false)]);
  const args = call.types.map((_, i) => argumentSql(call, i)).join(', ');
  const parameters = Object.fromEntries(call.constants.map((value, i) => [`p${i}`, value ?? null]));
  const result = await engine.query(`SELECT ${quoteName(name)}(${args}) FROM example WHERE used`, parameters);

  const [found, declared] = [result.columns.map(({ type }) => type), declaredTypes(subject, call)].map((types) =>
    types.map(typeName).join(', '),
  );
  if (found !== declared) throw new Error(`its result is of the type ${found}, where ${declared} was declared.`);
  const values = result.rows.map((row) => result.columns.map((column) => row[column.name]));
  return kind === 'udtf' ? values : values[0][0];
}
