import {
  type Call,
  type HiveType,
  importer,
  isArgumentError,
  SMALLINT,
  TINYINT,
  typeOfValues,
  type Value,
} from '@skep/core';
import type { Subject } from './subject.js';

export type Rows = readonly (readonly Value[])[];

/** An example's arguments as a query would present them: rows, with a type for each column. */
export interface TypedRows {
  readonly rows: Rows;
  readonly call: Call;
}

function refusal({ definition }: Subject, call: Call): unknown {
  try {
    definition.bind(call);
    return undefined;
  } catch (error) {
    return error;
  }
}

/** A `number` does not say which Hive type it is, so an int that is refused is offered as a narrower type. */
function narrowed(subject: Subject, call: Call): Call {
  const error = refusal(subject, call);
  if (error === undefined) return call;
  const index = isArgumentError(error) ? (error.index ?? -1) : -1;
  const narrower = ({ int: SMALLINT, smallint: TINYINT } as Record<string, HiveType>)[call.types[index]?.kind];
  if (narrower === undefined) throw error;
  try {
    return narrowed(subject, { ...call, types: call.types.with(index, narrower) });
  } catch {
    throw error;
  }
}

/** Every argument that is the same in all rows is a constant. Throws if the function refuses the call. */
export function withConstants(subject: Subject, given: readonly (readonly unknown[])[]): TypedRows {
  const { context } = subject;
  const types = given[0].map((_, i) => typeOfValues(given.map((row) => row[i])));
  const imports = types.map((type) => importer(type, context));
  const rows = given.map((row) => imports.map((admit, i) => admit(row[i])));
  const constants = rows[0].map((value, i) =>
    rows.every((row) => subject.matches(row[i], value)) ? value : undefined,
  );
  return { rows, call: narrowed(subject, { types, constants, context }) };
}

/** Every argument is a column, unless the function insists on a constant there. */
export function withColumns(subject: Subject, { rows, call }: TypedRows): TypedRows {
  let { constants } = call;
  for (const index of constants.keys()) {
    const fewer = constants.with(index, undefined);
    if (refusal(subject, { ...call, constants: fewer }) === undefined) constants = fewer;
  }
  return { rows, call: { ...call, constants } };
}

/** The positions of the arguments that are columns. */
export function columnsOf({ constants }: Call): number[] {
  return constants.flatMap((constant, i) => (constant === undefined ? [i] : []));
}
