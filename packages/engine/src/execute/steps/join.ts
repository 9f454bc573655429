import { SkepError } from '../../errors.js';
import { type JoinKey, splitCondition } from '../../plan/join-keys.js';
import type { Join, StoredRows } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import type { Row } from '../../rows.js';
import { inBatches } from '../batches.js';
import { emitWrite } from '../compile/encode.js';
import { newLoop } from '../compile/expression.js';
import type { Code, Loop } from '../compile/loop.js';
import { allPresent } from '../compile/nulls.js';
import { rowCodec } from '../encoding/codec.js';
import { NOT_FOUND } from '../encoding/key-table.js';
import { emitDecodeRow } from '../exchange/stored-rows.js';
import type { Runtime } from '../runtime.js';
import type { Next, Step } from '../stage.js';
import { emitIfAll } from './filter.js';
import { JoinTable } from './join-table.js';
import { mustSpill, spilledJoinStep } from './spilled-join.js';

type StoredJoin = Join & { readonly right: StoredRows };

/** Runs the right side, once for all threads. Its size then says whether the join must spill. */
export async function withRightStored(join: Join, runtime: Runtime): Promise<StoredJoin> {
  const { right } = join;
  if (right.kind === 'stored-rows') return { ...join, right };
  const pieces = (await runtime.collect('store', { input: right })).flat();
  return { ...join, right: { kind: 'stored-rows', columns: columnsOf(right), pieces } };
}

/** Writes one side's key and runs `use`, unless a NULL in it means that it matches nothing. */
function emitWithKey(table: JoinTable, keys: readonly JoinKey[], side: 'left' | 'right', loop: Loop, use: Code): void {
  const expressions = keys.map((key) => key[side]);
  const values = loop.values(expressions);
  loop.block(`if (${allPresent(values.filter((_, i) => !keys[i].nullSafe))})`, () => {
    emitWrite(loop.ref(table.keys.writer), values, expressions, 'key', loop);
    loop.line(use);
  });
}

async function buildTable(join: StoredJoin, runtime: Runtime): Promise<JoinTable> {
  const { columns, pieces } = join.right;
  const table = new JoinTable(columns, pieces);
  const loop = newLoop(runtime);
  const [self, reader] = [loop.ref(table), loop.ref(table.reader)];
  loop.block(`while (${reader}.position < input)`, () => {
    const start = loop.variable(`${reader}.position`);
    emitDecodeRow(reader, columns, loop);
    emitWithKey(table, splitCondition(join).keys, 'right', loop, `${self}.add(${start});`);
    if (keepsUnmatched(join)) loop.line(`else ${self}.addUnmatchable(${start});`);
  });
  (await loop.compile<(end: number) => void>())(table.padding);
  return table;
}

export function keepsUnmatched({ type }: Join): boolean {
  return type === 'right' || type === 'full';
}

export async function joinStep(plan: Join, runtime: Runtime): Promise<Step> {
  const join = await withRightStored(plan, runtime);
  return mustSpill(join, runtime) ? spilledJoinStep(join, runtime) : probeStep(join, await buildTable(join, runtime));
}

function probeStep(join: Join, table: JoinTable): Step {
  const { type, mark } = join;
  const { keys, residual } = splitCondition(join);
  const [leftColumns, rightColumns] = [columnsOf(join.left), columnsOf(join.right)];
  const matched = keepsUnmatched(join) ? new Uint8Array(table.size) : undefined;
  const repeatsKeys = table.size > table.keys.size;

  /** Moves `index` on to the next right row that meets the residual conditions, if it is not at one. */
  function emitSeek(index: Code, loop: Loop): void {
    if (residual.length === 0) return;
    loop.section((exit) =>
      loop.block(`while (${index} !== ${NOT_FOUND})`, () => {
        const following = loop.variable(`${loop.ref(table)}.visit(${index})`);
        emitDecodeRow(loop.ref(table.reader), rightColumns, loop);
        emitIfAll(residual, loop, () => loop.line(exit));
        loop.line(`${index} = ${following};`);
      }),
    );
  }

  function emitMatches(index: Code, loop: Loop, next: Next): void {
    const pads = type === 'left' || type === 'full' || type === 'single';
    const [first, reader] = [loop.variable('true'), loop.ref(table.reader)];
    loop.block(`for (;; ${first} = false)`, () => {
      emitSeek(index, loop);
      loop.block(`if (${index} !== ${NOT_FOUND})`, () => {
        const error = (): Error =>
          new SkepError('This subquery gave more than one row, but is used as a single value.', join.at);
        if (type === 'single') loop.line(`if (!${first}) throw ${loop.ref(error)}();`);
        if (matched !== undefined) loop.line(`${loop.ref(matched)}[${index}] = 1;`);
        loop.line(`${index} = ${loop.ref(table)}.visit(${index});`);
      });
      if (pads) loop.line(`else if (${first}) ${reader}.position = ${table.padding};`);
      loop.line('else break;');
      emitDecodeRow(reader, rightColumns, loop);
      next();
    });
  }

  function* unmatchedRows(): Generator<Row> {
    const nulls = leftColumns.map(() => null);
    const types = rightColumns.map((column) => column.type);
    const codec = rowCodec(types, 'row');
    for (let index = 0; index < table.size; index++) {
      if (matched?.[index] !== 0) continue;
      table.visit(index);
      yield [...nulls, ...codec.read(table.reader)];
    }
  }

  return {
    multiplies: mark === undefined && type !== 'single' && repeatsKeys,
    remainder: matched && (() => inBatches(unmatchedRows())),
    emit(loop, next) {
      const index = loop.variable(String(NOT_FOUND));
      emitWithKey(table, keys, 'left', loop, `${index} = ${loop.ref(table)}.find();`);
      if (repeatsKeys) loop.settle(leftColumns);
      if (mark === undefined) return emitMatches(index, loop, next);
      emitSeek(index, loop);
      loop.define(mark, loop.variable(`${index} !== ${NOT_FOUND}`));
      next();
    },
  };
}
