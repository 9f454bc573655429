// The wording that DESCRIBE FUNCTION, the reference pages and failed checks share.

import { sqlLiteral } from '../convert/literal.js';
import type { Value } from '../values/value.js';
import type { Example, FunctionDefinition } from './contract.js';

type Named = Pick<FunctionDefinition, 'name' | 'kind'>;

const KINDS = { udf: 'scalar', udaf: 'aggregate', udtf: 'table' } as const;

function list(values: unknown): string {
  return (values as (Value | undefined)[]).map((value) => sqlLiteral(value ?? null)).join(', ');
}

export function describeKind({ kind }: Named): string {
  return KINDS[kind];
}

export function describeRows(rows: unknown): string {
  return (rows as unknown[]).map((row) => `(${list(row)})`).join(', ') || 'no rows';
}

export function describeCall({ name, kind }: Named, args: Example['args']): string {
  return kind === 'udaf' ? `${name} over ${describeRows(args)}` : `${name}(${list(args)})`;
}

export function describeResult({ kind }: Named, result: unknown): string {
  return kind === 'udtf' ? describeRows(result) : list([result]);
}

export function describeExample(fn: Named, { args, result }: Example): string {
  return `${describeCall(fn, args)} => ${describeResult(fn, result)}`;
}
