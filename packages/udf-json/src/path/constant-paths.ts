import type { Call } from '@skep/core';
import { keyPath, type Path, parsePath } from './path.js';

/** The path that each call has as its second argument. */
export function constantPaths(calls: readonly Call[]): Path[] {
  return calls.map(({ constants: [, path] }) => (typeof path === 'string' ? parsePath(path) : keyPath(null)));
}
