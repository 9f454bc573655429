import type { TableBinding } from '@skep/core';
import { VOID } from '@skep/core';
import { SkepError } from '../errors.js';
import { CallSite } from '../execute/call-site.js';
import type { Call, Name } from '../parse/expression-syntax.js';
import type { Expression } from '../plan/expression.js';
import type { Pick } from '../plan/plan.js';
import type { Environment } from './environment.js';
import { picksOf } from './table.js';
import { unknownFunction } from './unknown-function.js';

/** One that was not loaded counts as a table function when it is given several column names. */
export function isTableFunction({ name, over }: Call, aliases: readonly Name[], environment: Environment): boolean {
  const found = environment.findFunction(name);
  if (found === undefined || over !== undefined) return false;
  return 'definition' in found ? found.definition.kind === 'udtf' : found.kind === 'unloaded' && aliases.length > 1;
}

/** The columns that a table function gives, under the names that the query has for them. */
export function bindTableFunction(
  call: Call,
  args: readonly Expression[],
  names: readonly Name[],
  environment: Environment,
): Pick[] {
  const { name, at } = call;
  const found = environment.findFunction(name);
  if (found === undefined) throw unknownFunction(call, environment);
  if ('kind' in found && found.kind === 'unloaded')
    return picksOf(names.map(({ text }) => ({ name: text, type: VOID })));
  if (!isTableFunction(call, names, environment) || call.distinct) {
    throw new SkepError(`${name} is not a table function. Wrap an array in explode() to get a row for each item.`, at);
  }
  const { columns } = new CallSite<TableBinding>({ name, args, at }, environment).binding;
  if (names.length > 0 && names.length !== columns.length) {
    const own = columns.map((column) => column.name).join(', ');
    throw new SkepError(
      `${name} gives ${columns.length} column${columns.length === 1 ? '' : 's'} (${own}), but AS names ${names.length}.`,
      names[0].at,
    );
  }
  return picksOf(
    columns.map((column, i) => ({ name: names[i]?.text ?? column.name.toLowerCase(), type: column.type })),
  );
}
