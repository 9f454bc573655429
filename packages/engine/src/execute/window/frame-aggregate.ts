import type { Value } from '@skep/core';
import type { WindowCall } from '../../plan/plan.js';
import type { Row } from '../../rows.js';
import type { Accumulator } from '../aggregate/accumulator.js';
import { newLoop } from '../compile/expression.js';
import { rowCodec } from '../encoding/codec.js';
import { KeyTable } from '../encoding/key-table.js';
import type { Functions } from '../runtime.js';
import type { WindowEvaluator } from './functions.js';

/** Any aggregate over each row's frame. `at` says where in a row the accumulator's arguments are. */
export function frameAggregate(
  call: WindowCall,
  accumulator: Accumulator,
  at: readonly number[],
  functions: Functions,
): WindowEvaluator {
  const loop = newLoop(functions);
  accumulator.emitUpdate(
    '0',
    at.map((index) => loop.variable(`input[${index}]`)),
    loop,
  );
  const update = loop.compile() as (row: Row) => void;
  const argumentCodec = rowCodec(
    accumulator.args.map(({ type }) => type),
    'key',
  );
  let seen: KeyTable | undefined;

  function restart(): void {
    accumulator.open(0);
    if (call.distinct) seen = new KeyTable();
  }

  function add(row: Row): void {
    if (seen !== undefined) {
      argumentCodec.write(
        seen.writer,
        at.map((index) => row[index]),
      );
      const known = seen.size;
      if (seen.intern() < known) return;
    }
    update(row);
  }

  // A frame that reaches the end of the partition grows when taken backwards, if the order of rows does not matter.
  const backwards = call.own && call.frame.end === Number.POSITIVE_INFINITY && Number.isFinite(call.frame.start);
  return (partition) => {
    const { rows } = partition;
    const { starts, ends } = partition.frames(call.frame);
    const results = new Array<Value>(rows.length);
    let [low, high] = [-1, -1];
    let result: Value = null;
    for (let step = 0; step < rows.length; step++) {
      const i = backwards ? rows.length - 1 - step : step;
      if (starts[i] !== low || ends[i] !== high) {
        if (step === 0 || starts[i] > low) {
          restart();
          low = high = starts[i];
        }
        while (high < ends[i]) add(rows[high++]);
        while (low > starts[i]) add(rows[--low]);
        result = accumulator.result(0);
      }
      results[i] = result;
    }
    return (i) => results[i];
  };
}
