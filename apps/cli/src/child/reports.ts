// The child's side of `Runner`.
import type { EngineOptions, Names, ScriptEnd } from '@skep/engine';
import { sourceFiles } from '../load/source-files.js';

export type Report =
  | { readonly kind: 'code'; readonly path: string }
  | { readonly kind: 'writing'; readonly folder: string }
  | { readonly kind: 'ready'; readonly names: Names; readonly end: ScriptEnd };

export function report(message: Report): void {
  process.send?.(message);
}

/** Engine options that tell the parent which files are code, and which folders it must tidy if it kills us. */
export function reporting(): EngineOptions {
  sourceFiles.on('file', (path) => report({ kind: 'code', path }));
  return {
    onRead(path, kind) {
      if (kind === 'code') report({ kind, path });
    },
    onWrite: (folder) => report({ kind: 'writing', folder }),
  };
}
