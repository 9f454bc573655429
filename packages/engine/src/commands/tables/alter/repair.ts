import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Column, fullName, type PartitionEntry, type TableEntry } from '../../../catalog/entries.js';
import { normalPartitionText, partitionName, unescapePathName } from '../../../catalog/partition-names.js';
import { visibleNames } from '../../../disk/listing.js';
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

/** The partitions that have a folder, or files left in the warehouse, and that the table does not list. */
function unlisted({ table, at, transaction, context }: Alteration, listed: readonly PartitionEntry[]): Place[] {
  const isBelowTable = ({ location }: Place): boolean =>
    table.location === undefined ? location === undefined : !!location?.startsWith(table.location);
  const found = [
    ...detachedPartitions(table, transaction).filter(isBelowTable),
    ...(table.location === undefined ? [] : foldersIn(table.location, table.partitionColumns, context)),
  ];
  const known = new Set(listed.map(({ values }) => partitionKey(values)));
  const places = new Map<string, Place>();
  for (const place of found.filter(({ values }) => !known.has(partitionKey(values)))) {
    const { location } = places.get(partitionKey(place.values)) ?? place;
    if (location !== place.location) {
      throw new SkepError(`${location} and ${place.location} are one partition of ${fullName(table)}. Merge them.`, at);
    }
    places.set(partitionKey(place.values), place);
  }
  return [...places.values()];
}

/** MSCK: adds the partitions that have a folder, and drops those that have none. */
export function repair(mode: Repair['mode'], alteration: Alteration): TableEntry {
  const { table, transaction, context } = alteration;
  const { checkOnly, locations } = context.catalog;
  if (checkOnly || table.partitionColumns.length === 0) return table;
  const isThere = ({ location, files }: PartitionEntry): boolean =>
    location === undefined || files.length > 0 || existsSync(locations.toLocal(location));
  const kept = new Set(mode === 'add' ? table.partitions : table.partitions.filter(isThere));
  const places = mode === 'drop' ? [] : unlisted(alteration, [...kept]);
  if (mode !== 'report') {
    const added = places.map(({ values, location }) => newPartition(table, values, transaction, location));
    return { ...table, partitions: inOrder([...kept, ...added]) };
  }
  const report = (fault: string, faulty: readonly Place[]): void => {
    const names = faulty.map(({ values }) => partitionName(table.partitionColumns, values));
    if (names.length > 0) context.notice(`Partitions of ${fullName(table)} ${fault}: ${names.join(', ')}`);
  };
  report('that it does not list', places);
  report(
    'that have no folder',
    table.partitions.filter((partition) => !kept.has(partition)),
  );
  return table;
}
