import type { ModuleExports } from '@skep/engine';

export type ImportUrl = (url: string) => Promise<ModuleExports>;

/** The launcher's `import()`, which the bundle lacks. */
export let importUrl: ImportUrl;

export function setImporter(importer: ImportUrl): void {
  importUrl = importer;
}
