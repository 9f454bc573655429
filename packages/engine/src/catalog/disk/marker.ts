// In a folder outside the warehouse, a marker says which files skep wrote. No others are ever replaced or deleted.
import { existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readIfPresent, syncFile, syncFolder, unless } from '../../disk/files.js';
import { type FoundFile, filesAt } from '../../disk/listing.js';
import { SkepError } from '../../errors.js';
import { claimName } from './claim.js';

export const MARKER_FILE = '.skep-files.json';

export interface OwnFile {
  readonly name: string;
  /** A file of this name and another size has been put there, or edited, by someone else. */
  readonly size: number;
  /** The hidden name that it has until the write is finished. */
  readonly staged?: string;
}

export interface Marker {
  readonly files: readonly OwnFile[];
  /** Files that no longer count, and are gone once the write is finished. */
  readonly retired: readonly OwnFile[];
}

/** A statement has committed once its id stands in this catalog. */
export interface CommitPoint {
  readonly catalogPath: string;
  readonly id: string;
}

interface MarkerJson extends Marker {
  /** What the marker will be, if its statement commits. So many folders and a catalog change in one step. */
  readonly next?: Marker & CommitPoint;
}

function readMarkerJson(folder: string): MarkerJson {
  const path = join(folder, MARKER_FILE);
  const text = unless(['ENOTDIR'], () => readIfPresent(path));
  if (text === undefined) return { files: [], retired: [] };
  try {
    const json: MarkerJson = JSON.parse(text);
    const files = [json, json.next ?? json].flatMap((marker) => [...marker.files, ...marker.retired]);
    const names = files.flatMap(({ name, staged }) => [name, staged ?? name]);
    if (names.some((name) => name !== basename(name))) throw new Error('It names a file in another folder.');
    return json;
  } catch (cause) {
    throw new SkepError(`${path} is damaged. Delete it, and skep will take the files there for yours.`, undefined, {
      cause,
    });
  }
}

export function readMarker(folder: string): Marker {
  const { next, ...marker } = readMarkerJson(folder);
  return next && readIfPresent(next.catalogPath)?.includes(next.id) ? next : marker;
}

/** The id of the commit that the folder's marker depends on, if any. */
export function awaitedCommit(folder: string): string | undefined {
  return readMarkerJson(folder).next?.id;
}

export function writeMarker(folder: string, marker: MarkerJson): void {
  const path = join(folder, MARKER_FILE);
  if (marker.files.length + marker.retired.length === 0 && !marker.next) {
    rmSync(path, { force: true });
    return;
  }
  const staged = join(folder, claimName('staged'));
  try {
    writeFileSync(staged, `${JSON.stringify(marker)}\n`);
    syncFile(staged);
    renameSync(staged, path);
  } finally {
    rmSync(staged, { force: true });
  }
  syncFolder(folder);
}

function isIntact(folder: string, { name, size }: OwnFile): boolean {
  return statSync(join(folder, name), { throwIfNoEntry: false })?.size === size;
}

function unfinished(folder: string, marker: Marker): Required<OwnFile>[] {
  return marker.files.flatMap(({ name, size, staged }) =>
    staged && existsSync(join(folder, staged)) ? [{ name, size, staged }] : [],
  );
}

/** The data in a folder. A write that was cut short after its marker changed counts as done. */
export function dataFilesIn(folder: string): (FoundFile & { readonly isOwn: boolean })[] {
  const marker = readMarker(folder);
  const pending = unfinished(folder, marker);
  const replaced = [...pending, ...marker.retired.filter((file) => isIntact(folder, file))];
  const gone = new Set(replaced.map(({ name }) => join(folder, name)));
  const ownSizes = new Map(marker.files.map(({ name, size }) => [join(folder, name), size]));
  return [
    ...filesAt(folder)
      .filter(({ path }) => !gone.has(path))
      .map((file) => ({ ...file, isOwn: ownSizes.get(file.path) === file.size })),
    ...pending.map(({ staged, size }) => ({ path: join(folder, staged), size, isOwn: true })),
  ];
}

/** Brings the folder into line with its marker, and gives skep's files in it. The caller holds the folder's lock. */
export function finishWrite(folder: string): OwnFile[] {
  const marker = readMarker(folder);
  for (const file of marker.retired) if (isIntact(folder, file)) rmSync(join(folder, file.name));
  for (const { name, staged } of unfinished(folder, marker)) renameSync(join(folder, staged), join(folder, name));
  const files = marker.files.filter((file) => isIntact(folder, file)).map(({ name, size }) => ({ name, size }));
  if (awaitedCommit(folder) || marker.retired.length > 0 || marker.files.some(({ staged }) => staged)) {
    syncFolder(folder);
    writeMarker(folder, { files, retired: [] });
  }
  return files;
}
