// The child's side of `Runner`.
import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import type { EngineOptions, Names, ScriptEnd } from '@skep/engine';
import { sourceFiles } from '../load/source-files.js';

export type Report =
  | { readonly kind: 'code'; readonly path: string }
  | { readonly kind: 'writing'; readonly folder: string }
  | { readonly kind: 'started' | 'ended'; readonly pid: number }
  | { readonly kind: 'ready'; readonly names: Names; readonly end: ScriptEnd };

export function report(message: Report): void {
  process.send?.(message);
}

/** Such as a TRANSFORM script, which would not end with us if it were busy. */
function reportPrograms(): void {
  subscribe('child_process', (message) => {
    const program = (message as { process: ChildProcess }).process;
    const tell = (kind: 'started' | 'ended') => () => program.pid && report({ kind, pid: program.pid });
    program.once('spawn', tell('started')).once('exit', tell('ended'));
  });
}

/** Engine options that tell the parent which files are code, and what it must tidy if it kills us. */
export function reporting(): EngineOptions {
  reportPrograms();
  sourceFiles.on('file', (path) => report({ kind: 'code', path }));
  return {
    onRead(path, kind) {
      if (kind === 'code') report({ kind, path });
    },
    onWrite: (folder) => report({ kind: 'writing', folder }),
  };
}
