export * from './calendars.js';
export * from './compile.js';
export { TimePatternError } from './lex.js';
export * from './names.js';
export type { ResolverStyle } from './resolve-datetime.js';
export * from './timestamp-formats.js';
