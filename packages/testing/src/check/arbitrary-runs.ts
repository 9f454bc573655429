import type { HiveType, Value } from '@skep/core';
import fc from 'fast-check';
import type { Runs } from './modes.js';
import type { TypedRows } from './typed-call.js';

const MAX_ROWS = 12;

/** Few and small, so that values repeat and sums stay exact. */
function simpleValues({ kind }: HiveType): fc.Arbitrary<Value>[] {
  const small = fc.integer({ min: -20, max: 20 });
  switch (kind) {
    case 'tinyint':
    case 'smallint':
    case 'int':
      return [small];
    case 'bigint':
      return [small.map(BigInt)];
    case 'double':
      return [small.map((quarters) => quarters / 4)];
    case 'boolean':
      return [fc.boolean()];
    case 'string':
      return [fc.constantFrom('a', 'b', '', '蜂')];
    default:
      return [];
  }
}

/** Rows like those of an example, cut into runs of which some are empty. They shrink to few rows and few cuts. */
export function arbitraryRuns({ rows, call }: TypedRows, nulls: boolean): fc.Arbitrary<Runs> {
  const cells = call.constants.map((constant, i) => {
    if (constant !== undefined) return fc.constant(constant);
    const known = fc.constantFrom(...rows.map((row) => row[i]));
    const value = fc.oneof({ withCrossShrink: true }, known, ...simpleValues(call.types[i]));
    return nulls ? fc.option(value) : value;
  });
  const row = fc.tuple(...cells);
  const rowOrCut = fc.oneof({ arbitrary: row, weight: 2 }, { arbitrary: fc.constant(undefined), weight: 1 });
  return fc.array(rowOrCut, { maxLength: MAX_ROWS, size: 'max' }).map((items) => {
    const runs: Value[][][] = [[]];
    for (const item of items) {
      if (item === undefined) runs.push([]);
      else runs[runs.length - 1].push(item);
    }
    return runs;
  });
}
