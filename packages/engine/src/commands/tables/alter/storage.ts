import { type Properties, storageOf, type TableEntry } from '../../../catalog/entries.js';
import { SkepError, type Span } from '../../../errors.js';
import type { StorageClause } from '../../../formats/storage-clause.js';
import { storageNotices } from '../../../formats/storage-notices.js';
import type { PropertyChange, StorageChange } from '../../../parse/commands/alter-table.js';
import type { Location } from '../../../parse/commands/common.js';
import { detach } from '../detached.js';
import { rereadAs } from '../loaded-files.js';
import { onePartition } from '../partition-spec.js';
import { type Alteration, mapSelected } from './alteration.js';

export function changed(properties: Properties, { set, unset = [], ifExists }: PropertyChange, at: Span): Properties {
  const missing = unset.find((name) => !Object.hasOwn(properties, name));
  if (missing !== undefined && !ifExists) throw new SkepError(`There is no property '${missing}'. Add IF EXISTS.`, at);
  return Object.fromEntries(Object.entries({ ...properties, ...set }).filter(([name]) => !unset.includes(name)));
}

function reread(table: TableEntry): TableEntry {
  const partitions = table.partitions.map((partition) => ({
    ...partition,
    files: rereadAs(partition.files, storageOf(table, partition)),
  }));
  return { ...table, partitions };
}

function checked(storage: StorageClause, { context }: Alteration): StorageClause {
  for (const notice of storageNotices(storage)) context.notice(notice);
  return storage;
}

export function alterProperties(change: PropertyChange, alteration: Alteration): TableEntry {
  const { table, at } = alteration;
  // Hive keeps a table's type among its properties.
  const before = { ...table.storage.tableProperties, ...(table.external && { EXTERNAL: 'TRUE' }) };
  const { EXTERNAL, ...tableProperties } = changed(before, change, at);
  const storage = checked({ ...table.storage, tableProperties }, alteration);
  return reread({ ...table, external: EXTERNAL?.toUpperCase() === 'TRUE', storage });
}

/** As in Hive, a change to the table leaves the partitions that it has as they are. */
export function alterStorage(change: StorageChange, alteration: Alteration): TableEntry {
  const { table, at } = alteration;
  const { fileFormat, serde } = change;
  const apply = (old: StorageClause): StorageClause => {
    const serdeProperties = changed(old.serdeProperties, { ...change, ifExists: true }, at);
    // A file format brings its own SerDe.
    const rest = fileFormat ? { ...fileFormat, serde } : { ...old, serde: serde ?? old.serde };
    return checked({ ...rest, serdeProperties, tableProperties: old.tableProperties }, alteration);
  };
  if (alteration.partition) {
    return reread(mapSelected(alteration, (each) => ({ ...each, storage: apply(storageOf(table, each)) })));
  }
  const isPartitioned = table.partitionColumns.length > 0;
  const { partitions } = isPartitioned
    ? mapSelected(alteration, (each) => ({ storage: table.storage, ...each }))
    : table;
  return reread({ ...table, storage: apply(table.storage), partitions });
}

/** No data moves, and none is deleted. */
export function setLocation({ text }: Location, alteration: Alteration): TableEntry {
  const { table, partition, transaction, context } = alteration;
  const location = context.catalog.locations.toStored(text);
  if (!partition && table.partitionColumns.length > 0) return { ...table, location };
  if (partition) onePartition(table, partition, context);
  const moved = mapSelected(alteration, (each) => {
    if (each.location === location) return each;
    detach(table, [each], transaction);
    return { ...each, location, files: [] };
  });
  return partition ? moved : { ...moved, location };
}
