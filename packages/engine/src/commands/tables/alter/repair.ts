import { statSync } from 'node:fs';
import { join } from 'node:path';
import { visibleNames } from '../../../catalog/disk/listing.js';
import { type Column, fullName, type PartitionEntry, type TableEntry } from '../../../catalog/entries.js';
import { normalPartitionText, unescapePathName } from '../../../catalog/partition-names.js';
import { SkepError } from '../../../errors.js';
import type { Repair } from '../../../parse/commands/partition-change.js';
import type { CommandContext } from '../../command.js';
import { detachedPartitions, newPartition } from '../detached.js';
import { inOrder, partitionKey } from '../table-write.js';
import type { Alteration } from './alteration.js';

type Place = Pick<PartitionEntry, 'values' | 'location'>;

/** The `column=value` folders below a location. Each keeps its own spelling, as `hour=07` is the partition 7. */
function* foldersIn(location: string, columns: readonly Column[], context: CommandContext): Generator<Place> {
  const [column, ...rest] = columns;
  if (!column) return yield { values: [], location };
  const folder = context.catalog.locations.toLocal(location);
  for (const name of visibleNames(folder)) {
    const [, key, written] = /^([^=]*)=(.+)$/s.exec(name) ?? [];
    const isFolder = statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory();
    const isNamed = key !== undefined && unescapePathName(key).toLowerCase() === column.name;
    const text = isNamed
      ? normalPartitionText(column, unescapePathName(written), context.environment.context)
      : undefined;
    if (!isFolder || text === undefined) {
      context.notice(`Skipped ${join(folder, name)}, which is not a folder named ${column.name}=VALUE.`);
      continue;
    }
    for (const inner of foldersIn(`${location.replace(/\/$/, '')}/${name}`, rest, context)) {
      yield { ...inner, values: [text, ...inner.values] };
    }
  }
}

/** MSCK REPAIR: adds the partitions that have a folder, and drops those that have none. */
export function repair(mode: Repair['mode'], { table, at, transaction, context }: Alteration): TableEntry {
  const { checkOnly, locations } = context.catalog;
  if (checkOnly || table.partitionColumns.length === 0) return table;
  const isThere = ({ location, files }: PartitionEntry): boolean =>
    location === undefined || files.length > 0 || !!statSync(locations.toLocal(location), { throwIfNoEntry: false });
  const kept = mode === 'add' ? table.partitions : table.partitions.filter(isThere);
  if (mode === 'drop') return { ...table, partitions: kept };
  const all = new Map(kept.map((partition) => [partitionKey(partition.values), partition]));
  const isBelowTable = ({ location }: Place): boolean =>
    table.location === undefined ? location === undefined : !!location?.startsWith(table.location);
  const found = [
    ...detachedPartitions(table, transaction).filter(isBelowTable),
    ...(table.location === undefined ? [] : foldersIn(table.location, table.partitionColumns, context)),
  ];
  const added = new Map<string, string | undefined>();
  for (const { values, location } of found) {
    const key = partitionKey(values);
    if (added.has(key) && added.get(key) !== location) {
      throw new SkepError(`${added.get(key)} and ${location} are one partition of ${fullName(table)}. Merge them.`, at);
    }
    if (all.has(key)) continue;
    added.set(key, location);
    all.set(key, newPartition(table, values, transaction, location));
  }
  return { ...table, partitions: inOrder([...all.values()]) };
}
