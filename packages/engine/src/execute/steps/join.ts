import { SkepError } from '../../errors.js';
import { isVolatile } from '../../plan/expression-tools.js';
import { type JoinKey, splitCondition } from '../../plan/join-keys.js';
import type { Join } from '../../plan/plan.js';
import { columnsOf, expressionsOf, operatorsOf } from '../../plan/plan-tools.js';
import type { Row } from '../../rows.js';
import { inBatches, rowDetacher } from '../batches.js';
import { emitWrite } from '../compile/encode.js';
import type { Code, Loop } from '../compile/loop.js';
import { allPresent } from '../compile/nulls.js';
import { NOT_FOUND } from '../encoding/key-table.js';
import { HeapGauge } from '../resources.js';
import { BATCH_ROWS, type Runtime } from '../runtime.js';
import { type Next, provideFromRow, type Step } from '../stage.js';
import { emitIfAll } from './filter.js';
import { JoinTable } from './join-table.js';
import { MOST_CUTS, spilledJoinStep } from './spilled-join.js';

/** Writes one side's key and runs `use`, unless a NULL in it means that it matches nothing. */
function emitWithKey(table: JoinTable, keys: readonly JoinKey[], side: 'left' | 'right', loop: Loop, use: Code): void {
  const values = loop.values(keys.map((key) => key[side]));
  loop.block(`if (${allPresent(values.filter((_, i) => !keys[i].nullSafe))})`, () => {
    emitWrite(
      loop.ref(table.keys.writer),
      values,
      keys.map((key) => key[side]),
      'key',
      loop,
    );
    loop.line(use);
  });
}

/** Spilling reads the right side a second time, so it must give the same rows again. */
function canSpill({ right, cuts = 0 }: Join, keys: readonly JoinKey[]): boolean {
  const repeatable = operatorsOf(right).every(
    (operator) => operator.kind !== 'script' && !expressionsOf(operator).some(isVolatile),
  );
  return repeatable && keys.length > 0 && cuts < MOST_CUTS;
}

/** Gives undefined if the rows are too many for memory. */
async function buildTable(join: Join, keys: readonly JoinKey[], runtime: Runtime): Promise<JoinTable | undefined> {
  const { type, right } = join;
  const allowance = canSpill(join, keys) ? runtime.resources.memory / 2 : Number.POSITIVE_INFINITY;
  const heap = new HeapGauge();
  const table = new JoinTable();
  const columns = columnsOf(right);
  const detach = rowDetacher(columns);
  const emit = (loop: Loop): void => {
    const row = `${loop.ref(detach)}([${columns.map((column) => loop.column(column))}])`;
    emitWithKey(table, keys, 'right', loop, `${loop.ref(table)}.add(${row});`);
    if (type === 'right' || type === 'full') loop.line(`else ${loop.ref(table)}.addUnmatchable(${row});`);
  };
  for await (const _ of runtime.feed(right, emit)) {
    if (table.rows.length > BATCH_ROWS && heap.growth + table.keys.writer.end * 4 > allowance) return undefined;
  }
  return table;
}

export async function joinStep(join: Join, runtime: Runtime): Promise<Step> {
  const { keys } = splitCondition(join);
  const table = await buildTable(join, keys, runtime);
  return table === undefined ? spilledJoinStep(join, keys, runtime) : probeStep(join, table);
}

function probeStep(join: Join, table: JoinTable): Step {
  const { type, mark } = join;
  const { keys, residual } = splitCondition(join);
  const [leftColumns, rightColumns] = [columnsOf(join.left), columnsOf(join.right)];
  const padding: Row = rightColumns.map(() => null);
  const matched = type === 'right' || type === 'full' ? new Uint8Array(table.rows.length) : undefined;

  /** Moves `index` on to the next right row that meets the residual conditions, if it is not at one. */
  function emitSeek(index: Code, loop: Loop): void {
    if (residual.length === 0) return;
    loop.section((exit) =>
      loop.block(`for (; ${index} !== ${NOT_FOUND}; ${index} = ${loop.ref(table.next)}[${index}])`, () => {
        provideFromRow(rightColumns, loop.variable(`${loop.ref(table.rows)}[${index}]`), loop);
        emitIfAll(residual, loop, () => loop.line(exit));
      }),
    );
  }

  function emitMatches(index: Code, loop: Loop, next: Next): void {
    const pads = type === 'left' || type === 'full' || type === 'single';
    const first = loop.variable('true');
    loop.block(`for (;; ${first} = false)`, () => {
      emitSeek(index, loop);
      const row = loop.variable(loop.ref(padding));
      loop.block(`if (${index} !== ${NOT_FOUND})`, () => {
        const error = (): Error =>
          new SkepError('This subquery gave more than one row, but is used as a single value.', join.at);
        if (type === 'single') loop.line(`if (!${first}) throw ${loop.ref(error)}();`);
        if (matched !== undefined) loop.line(`${loop.ref(matched)}[${index}] = 1;`);
        loop.line(`${row} = ${loop.ref(table.rows)}[${index}]; ${index} = ${loop.ref(table.next)}[${index}];`);
      });
      loop.line(pads ? `else if (!${first}) break;` : 'else break;');
      provideFromRow(rightColumns, row, loop);
      next();
    });
  }

  function* unmatchedRows(): Generator<Row> {
    const nulls = leftColumns.map(() => null);
    for (const [i, row] of table.rows.entries()) if (matched?.[i] === 0) yield [...nulls, ...row];
  }

  return {
    multiplies: mark === undefined && type !== 'single' && table.rows.length > table.keys.size,
    remainder: matched && (() => inBatches(unmatchedRows())),
    emit(loop, next) {
      const index = loop.variable(String(NOT_FOUND));
      emitWithKey(table, keys, 'left', loop, `${index} = ${loop.ref(table)}.find();`);
      if (table.rows.length > table.keys.size) loop.settle(leftColumns);
      if (mark === undefined) return emitMatches(index, loop, next);
      emitSeek(index, loop);
      loop.define(mark, loop.variable(`${index} !== ${NOT_FOUND}`));
      next();
    },
  };
}
