import { constants } from 'node:fs';
import { chmod, copyFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { fullName } from '../../catalog/entries.js';
import { filesMatching } from '../../disk/glob.js';
import type { FoundFile } from '../../disk/listing.js';
import { SkepError } from '../../errors.js';
import type { DataFile } from '../../formats/data-file.js';
import { fileError } from '../../formats/faults.js';
import type { Format } from '../../formats/format.js';
import { storedColumns, tableFormat } from '../../formats/from-storage.js';
import { missingDelimiter } from '../../formats/storage-notices.js';
import type { Location } from '../../parse/commands/common.js';
import type { Load } from '../../parse/commands/load.js';
import type { CommandContext } from '../command.js';
import { refuseOtherFormat } from './loaded-files.js';
import { openTable } from './lookup.js';
import { checkDynamic, staticValues, wholePartition } from './partition-spec.js';
import { OVERWRITE_DIFFERS, pointOut } from './point-out.js';
import { scanFiles } from './scan-files.js';
import { openColumns, tableRows } from './table-rows.js';
import { TableWrite } from './table-write.js';
import { writeRows } from './write-rows.js';

/** A file, the files of a folder, or those that a glob matches. */
async function findFiles({ text, at }: Location, { catalog }: CommandContext): Promise<FoundFile[]> {
  const path = catalog.locations.toLocal(text, at);
  const files = await filesMatching(path);
  if (files.length === 0) throw new SkepError(`No file matches ${path}.`, at);
  return files;
}

async function sourceFiles(
  source: Location,
  { table }: TableWrite,
  format: Format,
  context: CommandContext,
): Promise<DataFile[]> {
  if (context.catalog.checkOnly) return [];
  const files = (await findFiles(source, context)).map((file) => ({ ...file, format }));
  for (const file of files) {
    context.onRead?.(file.path);
    refuseOtherFormat(file, fullName(table), source.at);
    const notice = table.columns.length > 1 && (await missingDelimiter(file.path, format));
    if (notice) context.notice(notice);
  }
  return files;
}

async function copyInto(
  values: readonly string[],
  write: TableWrite,
  source: Location,
  context: CommandContext,
): Promise<void> {
  const partition = write.open(values);
  const format = tableFormat(partition.storage);
  for (const { path } of await sourceFiles(source, write, format, context)) {
    const copy = partition.addFile(basename(path), format, true);
    await copyFile(path, copy, constants.COPYFILE_FICLONE).catch((error) => {
      throw fileError('write', copy, error);
    });
    // The copy has the mode of its source, which may be read-only.
    await chmod(copy, (await stat(copy)).mode | constants.S_IWUSR);
  }
  write.finish();
}

/** Files are copied as they are, and never moved. */
export async function load(syntax: Load, context: CommandContext): Promise<void> {
  const { source, overwrite } = syntax;
  if (!syntax.local) pointOut('Without LOCAL, Hive moves these files. skep copies them.', source.at, context);
  await context.catalog.write(async (transaction) => {
    const table = await openTable(syntax.table, transaction, context);
    if (overwrite && table.location !== undefined) pointOut(OVERWRITE_DIFFERS, syntax.table.at, context);
    const fixed = staticValues(table, syntax.partition, context);
    const write = new TableWrite(table, overwrite ? 'overwrite' : 'append', transaction, context);
    const values = wholePartition(table, fixed);
    if (values) return copyInto(values, write, source, context);
    // As in Hive 4, the files hold the other partition columns last, and their rows are inserted.
    checkDynamic(table, fixed, syntax.partition?.at ?? syntax.table.at, context);
    const files = await sourceFiles(source, write, tableFormat(table.storage), context);
    const open = openColumns(table, fixed);
    const scan = scanFiles(
      source.text,
      open,
      files.map((file) => ({ ...file, columns: storedColumns(table.storage, open) })),
    );
    await writeRows(tableRows(table, scan, fixed, context.environment), write, context);
  });
}
