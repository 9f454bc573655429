const NO_ACID = 'skep has no ACID tables. Rewrite the table with INSERT OVERWRITE.';
const NO_TRANSACTIONS = 'Each statement commits by itself.';
const NO_USERS = 'skep has no users or roles.';
const NO_MATERIALIZED_VIEWS = 'Use a view, or CREATE TABLE ... AS.';

const GROUPS: readonly (readonly [mend: string, phrases: string])[] = [
  [NO_ACID, 'update, delete, merge, show compactions'],
  [NO_TRANSACTIONS, 'start transaction, begin, commit, rollback, abort, lock, unlock, show locks, show transactions'],
  [NO_USERS, 'grant, revoke, create role, drop role, show grant, show role, show roles, show current roles'],
  [NO_MATERIALIZED_VIEWS, 'create materialized view, alter materialized view, drop materialized view'],
  ['Hive 3 removed indexes.', 'create index, alter index, drop index, show index, show indexes'],
  ['Use INSERT OVERWRITE DIRECTORY and LOAD DATA.', 'export, import, repl'],
  ['skep has no HDFS. Map its paths to local folders with --mount.', 'dfs'],
  ['Pass parameters through the library, or use --hivevar.', 'prepare, execute'],
];

/** Statements of Hive's that are refused, by the words that they begin with, and what to do instead. */
export const UNSUPPORTED: ReadonlyMap<string, string> = new Map(
  GROUPS.flatMap(([mend, phrases]) => phrases.split(', ').map((phrase) => [phrase, mend] as const)),
);
