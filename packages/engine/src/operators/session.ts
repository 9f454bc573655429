import { STRING } from '@skep/core';
import type { Environment } from '../bind/environment.js';
import { constant } from '../plan/expression.js';
import type { Operator } from './operator.js';

/** The release whose answers we give. */
const HIVE_VERSION = '4.1.0';

function fact(name: string, summary: string, read: (environment: Environment) => string, aliases?: string[]): Operator {
  return {
    name,
    aliases,
    usage: `${name}()`,
    summary,
    arity: [0, 0],
    bind: (_, site) => constant(read(site.environment), STRING),
  };
}

export const sessionOperators: readonly Operator[] = [
  fact('current_catalog', 'Always "hive", the only catalog.', () => 'hive'),
  fact('current_database', 'The database that USE chose.', ({ database }) => database, ['current_schema']),
  fact('current_user', 'The name of the user who runs the query.', ({ user }) => user, ['logged_in_user']),
  fact('version', 'The version of Hive that skep follows, then "skep".', () => `${HIVE_VERSION} skep`),
];
