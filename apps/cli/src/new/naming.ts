import { RESERVED } from '@skep/engine';
import { UsageError } from '../options.js';

/** One name, as each language spells it. */
export interface Naming {
  readonly sql: string;
  readonly variable: string;
  readonly npm: string;
}

/** What JavaScript reserves and SQL does not, and what the new files import. */
const TAKEN =
  `arguments await break catch class const continue debugger default delete do enum eval export extends finally for
  function if implements import instanceof interface let new package private protected public return static super switch
  this throw try typeof undefined var void while yield
  t test defineUdf defineUdaf defineUdtf assertRows checkFunction readScript runSql rows sales`.split(/\s+/);

export function namingOf(name: string): Naming {
  if (!/^[a-z][a-z\d]*(?:[-_][a-z\d]+)*$/i.test(name)) {
    throw new UsageError(`"${name}" cannot name a package. Use letters, digits and underscores, as in geo_mean.`);
  }
  const sql = name.replace(/(?<=[a-z\d])(?=[A-Z])|-/g, '_').toLowerCase();
  if (RESERVED.has(sql)) throw new UsageError(`"${name}" is a keyword of SQL. Choose another name.`);
  const variable = sql.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return { sql, variable: TAKEN.includes(variable) ? `${variable}Function` : variable, npm: sql.replaceAll('_', '-') };
}
