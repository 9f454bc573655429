import type { Value } from '@skep/core';
import type { WindowCall } from '../../plan/plan.js';
import type { Row } from '../../rows.js';
import { createAccumulator } from '../aggregate/create.js';
import { emitWrite } from '../compile/encode.js';
import { newLoop } from '../compile/expression.js';
import { KeyTable } from '../encoding/key-table.js';
import type { Functions } from '../runtime.js';
import { provideFromRow } from '../stage.js';
import type { RowLayout } from './layout.js';

const ONLY_GROUP = Int32Array.of(0);

/** An aggregate of the rows that are added to it. */
export interface Running {
  restart(): void;
  add(row: Row): void;
  partial(): unknown;
  merge(partial: unknown): void;
  result(): Value;
}

export async function running(call: WindowCall, layout: RowLayout, functions: Functions): Promise<Running> {
  const accumulator = await createAccumulator(call, functions);
  const seen = call.distinct ? new KeyTable() : undefined;
  const loop = newLoop(functions);
  provideFromRow(layout.columns, 'input', loop);
  const values = accumulator.args.map((arg) => loop.pinned(arg));
  if (seen) {
    const known = loop.variable(`${loop.ref(seen)}.size`);
    emitWrite(loop.ref(seen.writer), values, 'key', loop);
    loop.line(`if (${loop.ref(seen)}.intern() < ${known}) return;`);
  }
  accumulator.emitUpdate('0', values, loop);
  return {
    restart() {
      accumulator.open(0);
      seen?.reset();
    },
    add: await loop.compile<Running['add']>(),
    partial: () => accumulator.partial(ONLY_GROUP),
    merge: (partial) => accumulator.merge(partial, ONLY_GROUP),
    result: () => accumulator.result(0),
  };
}
