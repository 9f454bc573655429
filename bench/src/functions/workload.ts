// Turns a function's example into many like calls.

import {
  type Binding,
  type Callable,
  createContext,
  DOUBLE,
  definitionOf,
  type FunctionDefinition,
  type FunctionKind,
  type HiveFunction,
  type HiveType,
  isArgumentError,
  sqlLiteral,
  typeOfValue,
  type Value,
} from '@skep/core';
import { Random } from '../random.js';
import { vary } from './vary.js';

export type Direct = (...args: unknown[]) => unknown;

export interface Workload {
  readonly definition: FunctionDefinition;
  readonly direct: Direct;
  readonly types: readonly HiveType[];
  /** The arguments that are columns. The others are the same in every call. */
  readonly varied: readonly number[];
  readonly calls: readonly (readonly Value[])[];
  readonly distinctCalls: number;
  /** How many columns a table function makes. */
  readonly width: number;
}

const ATTEMPTS = 1024;

/** What `in_file` looks in, as its examples cannot bring a file. */
export const WORD_FILE = { name: 'words.txt', text: 'bee\nhive\nwax\n' };
const SURROUNDINGS = { timeZone: 'UTC', files: { [WORD_FILE.name]: Buffer.from(WORD_FILE.text) } };

/** Where the first argument that can vary is not the one that would in a real query, or not the only one. */
const VARIED: readonly (readonly [names: RegExp, positions: number[]])[] = [
  [/^(corr|covar_.*|regr_.*|m(ax|in)_by|collect_map|greatest|least|add_count|datediff|concat)$/, [0, 1]],
  [/^(concat_ws|locate|log|map|map_from_arrays|replicate_rows|stack|elt)$/, [1]],
  [/^(printf|unit_price)$/, [1, 2]],
];

function exampleOf({ name, kind, examples }: FunctionDefinition): Value[] {
  if (name === 'in_file') return ['bee', WORD_FILE.name];
  const args = (examples.find(({ result }) => result !== null) ?? examples[0])?.args ?? [];
  return (kind === 'udaf' ? args[0] : args) as Value[];
}

/** Undefined if the function refuses these types, or wants a constant where a column is. */
function bind(
  definition: FunctionDefinition,
  example: Value[],
  varied: number[],
  types = example.map(typeOfValue),
): Binding | undefined {
  const constants = example.map((value, i) => (varied.includes(i) ? undefined : value));
  try {
    return definition.bind({ types, constants, context: createContext(SURROUNDINGS) });
  } catch (error) {
    if (isArgumentError(error) && varied.length > 0) return undefined;
    throw error;
  }
}

/** A call that is refused, or ends early with NULL, would not time the function's real work. */
async function works({ kind }: FunctionDefinition, direct: Direct, args: Value[]): Promise<boolean> {
  try {
    return kind === 'udaf' ? (await direct([args])) !== undefined : (await direct(...args)) !== null;
  } catch {
    return false;
  }
}

export async function workloadOf(fn: HiveFunction): Promise<Workload> {
  const definition = definitionOf(fn);
  const direct = (fn as Callable<FunctionKind, Direct>).using(SURROUNDINGS);
  const example = exampleOf(definition);
  const listed = VARIED.filter(([names]) => names.test(definition.name)).map(([, positions]) => positions);
  const varied = [...listed, ...example.map((_, i) => [i])].find((choice) => bind(definition, example, choice)) ?? [];
  const binding = bind(definition, example, varied) as Binding;
  // JavaScript cannot tell the 1 of acos(1) from an int, but percentile computes in doubles and takes only integers.
  const types = example.map(typeOfValue);
  for (const [i, value] of example.entries()) {
    const wantsDouble = typeof value === 'number' && binding.parameters[i].kind === 'double';
    if (wantsDouble && bind(definition, example, varied, types.with(i, DOUBLE))) types[i] = DOUBLE;
  }
  const random = new Random();
  const calls = [example];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const args = example.map((value, i) => (varied.includes(i) ? vary(value, types[i], random) : value));
    if (await works(definition, direct, args)) calls.push(args);
  }
  const distinctCalls = new Set(calls.map((args) => sqlLiteral(args))).size;
  const width = 'columns' in binding ? (binding.columns as unknown[]).length : 1;
  return { definition, direct, types, varied, calls, distinctCalls, width };
}

/** The name of the column that holds an argument. */
export function columnName(position: number): string {
  return `a${position}`;
}

/** Each argument as SQL: a column or a literal. */
export function sqlArguments(
  { varied, calls, types }: Workload,
  literal: (value: Value, type: HiveType) => string,
): string[] {
  return calls[0].map((value, i) => (varied.includes(i) ? columnName(i) : literal(value, types[i])));
}
