// What Hive's metastore would say of a table.
import { join } from 'node:path';
import {
  type Entry,
  type PartitionEntry,
  type Properties,
  propertiesOf,
  type TableEntry,
} from '../../../catalog/entries.js';
import { tableFolder } from '../../../catalog/layout.js';
import { partitionName } from '../../../catalog/partition-names.js';
import { lifetimeOf } from '../../../catalog/transaction.js';
import { tableFormat, writtenFormat } from '../../../formats/from-storage.js';
import type { StorageClause } from '../../../formats/storage-clause.js';
import type { CommandContext } from '../../command.js';

type Classes = readonly [serde: string, input: string, output: string];

const SERDE = 'org.apache.hadoop.hive.serde2';
const IO = 'org.apache.hadoop.hive.ql.io';
const TEXT: Classes = [
  `${SERDE}.lazy.LazySimpleSerDe`,
  'org.apache.hadoop.mapred.TextInputFormat',
  `${IO}.HiveIgnoreKeyTextOutputFormat`,
];

/** By STORED AS, without its FILE. */
const CLASSES: Readonly<Record<string, Classes>> = {
  TEXT,
  JSON: [`${SERDE}.JsonSerDe`, TEXT[1], TEXT[2]],
  PARQUET: [
    `${IO}.parquet.serde.ParquetHiveSerDe`,
    `${IO}.parquet.MapredParquetInputFormat`,
    `${IO}.parquet.MapredParquetOutputFormat`,
  ],
  ORC: [`${IO}.orc.OrcSerde`, `${IO}.orc.OrcInputFormat`, `${IO}.orc.OrcOutputFormat`],
  AVRO: [`${SERDE}.avro.AvroSerDe`, `${IO}.avro.AvroContainerInputFormat`, `${IO}.avro.AvroContainerOutputFormat`],
  RC: [`${SERDE}.columnar.LazyBinaryColumnarSerDe`, `${IO}.RCFileInputFormat`, `${IO}.RCFileOutputFormat`],
  SEQUENCE: [TEXT[0], 'org.apache.hadoop.mapred.SequenceFileInputFormat', `${IO}.HiveSequenceFileOutputFormat`],
};

export function classesOf({ serde, storedAs = 'TEXT', inputFormat, outputFormat }: StorageClause): Classes {
  const usual = CLASSES[storedAs.toUpperCase().replace(/FILE$/, '')] ?? TEXT;
  return [serde ?? usual[0], inputFormat ?? usual[1], outputFormat ?? usual[2]];
}

/** Set if skep cannot write the declared format. */
export function keptAs(storage: StorageClause): string | undefined {
  const declared = tableFormat(storage);
  if (declared.kind === writtenFormat(storage).kind) return undefined;
  return `Declared as ${declared.kind === 'foreign' ? declared.name : 'RegexSerDe'}, kept as Parquet`;
}

export function typeOf(entry: Entry): string {
  if (entry.kind === 'view') return 'VIRTUAL_VIEW';
  return entry.external ? 'EXTERNAL_TABLE' : 'MANAGED_TABLE';
}

export function locationOf(
  table: TableEntry,
  partition: PartitionEntry | undefined,
  { catalog }: CommandContext,
): string {
  const inner = partition ? partitionName(table.partitionColumns, partition.values) : '';
  return (
    (partition ?? table).location ?? `file:${join(catalog.folderOf(lifetimeOf(table)), tableFolder(table), inner)}`
  );
}

export function sortedPairs(properties: Properties): [string, string][] {
  return Object.keys(properties)
    .sort()
    .map((name) => [name, properties[name]]);
}

export function parametersOf(entry: Entry): Properties {
  return { ...propertiesOf(entry), ...(entry.kind === 'table' && entry.external && { EXTERNAL: 'TRUE' }) };
}
