import { isIntegerType } from '@skep/core';
import { SkepError } from '../../errors.js';
import type { Expression } from '../../plan/expression.js';
import { type JoinKey, splitCondition } from '../../plan/join-keys.js';
import type { Join, StoredRows } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import type { Row } from '../../rows.js';
import { inBatches } from '../batches.js';
import { emitWrite } from '../compile/encode.js';
import { newLoop } from '../compile/expression.js';
import type { Code, Loop } from '../compile/loop.js';
import { noneIsNull } from '../compile/nulls.js';
import { rowCodec } from '../encoding/codec.js';
import { NOT_FOUND } from '../encoding/key-table.js';
import { WordReader } from '../encoding/words.js';
import { sizeOf, wordsOf } from '../exchange/pieces.js';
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

/** One side's keys, and the condition that none of them is a NULL that matches nothing. */
function emitKeys(keys: readonly JoinKey[], side: 'left' | 'right', loop: Loop): [keys: Expression[], usable: Code] {
  const values = keys.map((key) => loop.pinned(key[side]));
  return [
    values,
    noneIsNull(
      values.filter((_, i) => !keys[i].nullSafe),
      loop,
    ),
  ];
}

function loneInteger(keys: readonly Expression[], loop: Loop): Code {
  return keys.length === 1 && isIntegerType(keys[0].type) ? loop.value(keys[0]) : 'null';
}

async function buildTable(join: StoredJoin, runtime: Runtime): Promise<JoinTable> {
  const { columns, pieces } = join.right;
  const table = new JoinTable(Math.ceil(sizeOf(pieces) / 3));
  const loop = newLoop(runtime);
  const self = loop.ref(table);
  loop.block('while (input.position < input.words.length)', () => {
    const start = loop.variable('input.position');
    emitDecodeRow('input', columns, loop);
    const [keys, usable] = emitKeys(splitCondition(join).keys, 'right', loop);
    loop.block(`if (${usable})`, () => {
      emitWrite(loop.ref(table.keys.writer), keys, 'key', loop);
      loop.line(`${self}.add(input, ${start}, ${loneInteger(keys, loop)});`);
    });
    if (keepsUnmatched(join)) loop.line(`else ${self}.addUnmatchable(input, ${start});`);
  });
  const addAll = await loop.compile<(rows: WordReader) => void>();
  for (const piece of pieces) addAll(new WordReader(wordsOf(piece)));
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
  const types = rightColumns.map((column) => column.type);
  const { reader, padding } = table.finish(types);
  const matched = keepsUnmatched(join) ? new Uint8Array(padding) : undefined;
  const repeatsKeys = table.size > table.keys.size;

  /** Moves the reader to a row's values, and gives the next row with its key. */
  const visit = (row: Code, loop: Loop): Code => `(${loop.ref(reader)}.position = ${row}, ${loop.ref(reader)}.word())`;

  /** Moves `index` on to the next right row that meets the residual conditions, if it is not at one. */
  function emitSeek(index: Code, loop: Loop): void {
    if (residual.length === 0) return;
    loop.section((exit) =>
      loop.block(`while (${index} !== ${NOT_FOUND})`, () => {
        const following = loop.variable(visit(index, loop));
        emitDecodeRow(loop.ref(reader), rightColumns, loop);
        emitIfAll(residual, loop, () => loop.line(exit));
        loop.line(`${index} = ${following};`);
      }),
    );
  }

  function emitMatches(index: Code, loop: Loop, next: Next): void {
    const pads = type === 'left' || type === 'full' || type === 'single';
    const first = loop.variable('true');
    loop.block(`for (;; ${first} = false)`, () => {
      emitSeek(index, loop);
      loop.block(`if (${index} !== ${NOT_FOUND})`, () => {
        const error = (): Error =>
          new SkepError('This subquery gave more than one row, but is used as a single value.', join.at);
        if (type === 'single') loop.line(`if (!${first}) throw ${loop.ref(error)}();`);
        if (matched !== undefined) loop.line(`${loop.ref(matched)}[${index}] = 1;`);
        loop.line(`${index} = ${visit(index, loop)};`);
      });
      if (pads) loop.line(`else if (${first}) ${visit(String(padding), loop)};`);
      loop.line('else break;');
      emitDecodeRow(loop.ref(reader), rightColumns, loop);
      next();
    });
  }

  function* unmatchedRows(): Generator<Row> {
    const nulls = leftColumns.map(() => null);
    const codec = rowCodec(types, 'row');
    // A row with no columns takes a word all the same.
    for (let row = 0; row < padding; row = Math.max(reader.position, row + 2)) {
      reader.position = row + 1;
      const values = codec.read(reader);
      if (matched?.[row] === 0) yield [...nulls, ...values];
    }
  }

  return {
    multiplies: mark === undefined && type !== 'single' && repeatsKeys,
    remainder: matched && (() => inBatches(unmatchedRows())),
    emit(loop, next) {
      const [values, usable] = emitKeys(keys, 'left', loop);
      const index = loop.variable(`${loop.ref(table.small)}.get(${loneInteger(values, loop)})`);
      loop.block(`if (${index} === ${NOT_FOUND} && ${usable})`, () => {
        emitWrite(loop.ref(table.keys.writer), values, 'key', loop);
        loop.line(`${index} = ${loop.ref(table)}.find();`);
      });
      if (repeatsKeys) loop.settle(leftColumns);
      if (mark === undefined) return emitMatches(index, loop, next);
      emitSeek(index, loop);
      loop.define(mark, loop.variable(`${index} !== ${NOT_FOUND}`));
      next();
    },
  };
}
