import { SkepError } from '../../errors.js';
import { type Contents, listedFiles } from '../contents.js';
import { fullName, type QualifiedName } from '../entries.js';

export const CATALOG_FILE = 'catalog.json';
const FORMAT_VERSION = 1;

type CatalogJson = { readonly formatVersion: number } & {
  readonly [Part in keyof Contents]: Contents[Part] extends ReadonlyMap<string, infer Item> ? Item[] : never;
};

export function printCatalog({ databases, tables, functions, detached, commits }: Contents): string {
  const json: CatalogJson = {
    formatVersion: FORMAT_VERSION,
    databases: [...databases.values()],
    tables: [...tables.values()],
    functions: [...functions.values()],
    detached: [...detached.values()],
    commits: [...commits.values()],
  };
  return `${JSON.stringify(json)}\n`;
}

export function parseCatalog(text: string, path: string): Contents {
  try {
    const json: CatalogJson = JSON.parse(text);
    if (json.formatVersion > FORMAT_VERSION) {
      throw new SkepError(
        `${path} has format version ${json.formatVersion}, and this skep reads up to ${FORMAT_VERSION}. Upgrade skep, or choose another folder with --warehouse.`,
      );
    }
    if (json.formatVersion !== FORMAT_VERSION) throw new Error('it has no format version');
    const contents: Contents = {
      databases: new Map(json.databases.map((database) => [database.name, database])),
      tables: byFullName(json.tables),
      functions: byFullName(json.functions),
      detached: byFullName(json.detached),
      commits: new Map(json.commits.map((commit) => [commit.id, commit])),
    };
    for (const file of listedFiles(contents)) if (!isDataPath(file)) throw new Error(`it lists the file ${file}`);
    return contents;
  } catch (cause) {
    if (cause instanceof SkepError) throw cause;
    throw new SkepError(
      `${path} is damaged, or is not skep's catalog: ${(cause as Error).message}. Restore it, or choose another folder with --warehouse.`,
      undefined,
      { cause },
    );
  }
}

/** Whether a relative path stays inside the warehouse, and has a name that skep gives to data. No other is deleted. */
export function isDataPath(path: string): boolean {
  return /^(?:[^/\\:.][^/\\:]*\/)+[0-9a-f]{16}-[^/\\:]+$/.test(path);
}

function byFullName<Item extends QualifiedName>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [fullName(item), item]));
}
