import { EventEmitter } from 'node:events';

/** Tells of each file that a loaded module is made of, or would be if it existed. */
export const sourceFiles = new EventEmitter<{ file: [path: string] }>();
