import type { Environment } from '../../bind/environment.js';
import { qualify } from '../../catalog/catalog.js';
import { type Column, fullName, type ViewEntry } from '../../catalog/entries.js';
import { SkepError } from '../../errors.js';
import type { CreateView } from '../../parse/commands/view.js';
import { prepareQuery } from '../../query.js';
import type { CommandContext } from '../command.js';
import { refuseRepeatedColumns } from './columns.js';
import { alreadyExists } from './lookup.js';

/** A generated name such as `_c1` gives way to a column that was given that name. */
function withFreshNames(columns: readonly Column[]): Column[] {
  const names = columns.map(({ name }) => name);
  return columns.map((column, i) => {
    if (column.name !== `_c${i}` || names.indexOf(column.name) === names.lastIndexOf(column.name)) return column;
    for (let n = i + 1; names[i] === column.name; n++) if (!names.includes(`_c${n}`)) names[i] = `_c${n}`;
    return { ...column, name: names[i] };
  });
}

export function viewColumns(
  { name, query, columns: named }: Pick<CreateView, 'name' | 'query' | 'columns'>,
  { environment, database }: CommandContext,
): Column[] {
  const own = fullName(qualify(name, database));
  const findRelation: Environment['findRelation'] = (table, home) => {
    if (fullName(qualify(table, home)) === own)
      throw new SkepError(`The view ${own} would select from itself.`, name.at);
    return environment.findRelation(table, home);
  };
  const { columns } = prepareQuery(query, { ...environment, findRelation, parameters: [] });
  if (!named) return [...refuseRepeatedColumns(withFreshNames(columns), query.at)];
  if (named.length !== columns.length) {
    throw new SkepError(`The view names ${named.length} columns, but its query gives ${columns.length}.`, name.at);
  }
  return named.map((column, i) => ({ name: column.name.text, type: columns[i].type, comment: column.comment }));
}

export async function createView(syntax: CreateView, context: CommandContext): Promise<void> {
  const { catalog, database } = context;
  const name = qualify(syntax.name, database);
  await catalog.write(async (transaction) => {
    const existing = (await transaction.open()).tables.get(fullName(name));
    catalog.database(name.database, syntax.name.database?.at);
    if (existing && syntax.ifNotExists) return;
    if (existing && !(syntax.orReplace && existing.kind === 'view')) throw alreadyExists(existing, syntax.name);
    const { sql, properties } = syntax;
    const columns = viewColumns(syntax, context);
    const view: ViewEntry = { kind: 'view', ...name, columns, sql, homeDatabase: database, properties };
    transaction.put(view);
  });
}
