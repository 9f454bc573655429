import { constants, existsSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { filesAt, isHidden } from '../../catalog/disk/listing.js';
import { fullName } from '../../catalog/entries.js';
import { SkepError } from '../../errors.js';
import { fileError } from '../../formats/faults.js';
import { tableFormat } from '../../formats/from-storage.js';
import { missingDelimiter } from '../../formats/storage-notices.js';
import type { Location } from '../../parse/commands/common.js';
import type { Load } from '../../parse/commands/load.js';
import type { CommandContext } from '../command.js';
import { openTable } from './lookup.js';
import { staticValues, wholePartition } from './partition-spec.js';
import { TableWrite } from './table-write.js';

/** A file, the files of a folder, or those that a glob matches. */
async function sourceFiles({ text, at }: Location, { catalog }: CommandContext): Promise<string[]> {
  const path = catalog.locations.toLocal(text, at);
  const options = { absolute: true, onlyFiles: false, expandDirectories: false };
  const matches = existsSync(path)
    ? [path]
    : (await (await import('tinyglobby')).glob(path, options)).filter((match) => !isHidden(basename(match))).sort();
  if (matches.length === 0) throw new SkepError(`No file matches ${path}.`, at);
  return matches.flatMap(filesAt).map((file) => file.path);
}

/** Files are copied as they are, and never moved. */
export async function load(syntax: Load, context: CommandContext): Promise<void> {
  await context.catalog.write(async (transaction) => {
    const table = await openTable(syntax.table, transaction, context);
    const values = wholePartition(table, staticValues(table, syntax.partition, context));
    if (!values) {
      const spec = table.partitionColumns.map(({ name }) => `${name}='...'`).join(', ');
      throw new SkepError(`${fullName(table)} is partitioned. Add PARTITION (${spec}).`, syntax.table.at);
    }
    const write = new TableWrite(table, syntax.overwrite ? 'overwrite' : 'append', transaction, context);
    const partition = write.open(values);
    const format = tableFormat(partition.storage);
    for (const path of context.catalog.checkOnly ? [] : await sourceFiles(syntax.source, context)) {
      context.onRead?.(path);
      if (format.kind === 'foreign') {
        throw new SkepError(`skep cannot read ${format.name} files, such as ${path}. Convert it to Parquet or text.`);
      }
      const notice = table.columns.length > 1 && (await missingDelimiter(path, format));
      if (notice) context.notice(notice);
      await copyFile(path, partition.addFile(basename(path), format, true), constants.COPYFILE_FICLONE).catch(
        (error) => {
          throw fileError('read', path, error);
        },
      );
    }
    write.finish();
  });
}
