// The second half of an aggregation: merge and terminate.

import type { Aggregate, Piece, StoredGroups } from '../../plan/plan.js';
import { emitRead } from '../compile/encode.js';
import { WordReader } from '../encoding/words.js';
import { BATCH_ROWS, type Runtime } from '../runtime.js';
import type { Origin, Source } from '../stage.js';
import { GroupTable, PARTITIONS } from './group-table.js';
import { pieceAbsorber } from './loose-rows.js';
import { FEW_GROUPS, type PartialGroups } from './partial.js';

async function areFew(shares: readonly PartialGroups[], runtime: Runtime): Promise<boolean> {
  if (!shares.every((share) => 'whole' in share)) return false;
  if (shares.reduce((sum, { count }) => sum + count, 0) <= FEW_GROUPS) return true;
  const keysOnly = await GroupTable.create([], runtime);
  for (const { whole } of shares) keysOnly.absorb(whole);
  return keysOnly.keys.size <= FEW_GROUPS;
}

/** Lines up the threads' partials, in input order. The groups' order depends on their number, never on the threads. */
export async function gatherGroups(
  { keys, calls }: Aggregate,
  shares: readonly PartialGroups[],
  runtime: Runtime,
): Promise<StoredGroups> {
  const groups = { kind: 'stored-groups', keys, calls } as const;
  if (await areFew(shares, runtime))
    return { ...groups, partitions: [shares.flatMap((share) => ('whole' in share ? share.whole : []))] };
  const table = await GroupTable.create(calls, runtime);
  const partitioned = shares.map((share): readonly (readonly Piece[])[] => {
    if ('partitions' in share) return share.partitions;
    table.clear();
    table.absorb(share.whole);
    return table.exportPartitions().map((piece) => (piece === undefined ? [] : [piece]));
  });
  return {
    ...groups,
    partitions: Array.from({ length: PARTITIONS }, (_, i) => partitioned.flatMap((share) => share[i])),
  };
}

/** Merges one partition at a time, and feeds its groups to the next pipeline straight from the table. */
export async function openGroups(plan: StoredGroups, runtime: Runtime): Promise<Origin> {
  const { keys, calls, partitions } = plan;
  const table = await GroupTable.create(calls, runtime);
  const absorb = await pieceAbsorber(plan, table, runtime);
  const source: Source = (loop, next) => {
    const [group, reader] = [loop.name(), loop.variable('input.reader')];
    loop.block(`for (let ${group} = input.from; ${group} < input.to; ${group}++)`, () => {
      emitRead(
        reader,
        keys.map(({ column }) => column),
        loop,
      );
      for (const [i, { column }] of calls.entries())
        loop.provide(column, () => loop.variable(`${loop.ref(table.accumulators[i])}.result(${group})`));
      next();
    });
  };
  return async function* feeds(share) {
    for (const pieces of partitions.slice(...share)) {
      table.clear();
      pieces.forEach(absorb);
      const { size, writer } = table.keys;
      const reader = new WordReader(writer.written());
      for (let from = 0; from < size; from += BATCH_ROWS)
        yield { source, input: { reader, from, to: Math.min(size, from + BATCH_ROWS) } };
    }
  };
}
