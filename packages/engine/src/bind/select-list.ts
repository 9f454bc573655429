import { SkepError } from '../errors.js';
import type { Expression as Syntax } from '../parse/expression-syntax.js';
import type { SelectItem } from '../parse/query-syntax.js';
import { assign } from '../plan/build.js';
import { type Expression, newColumn, reference } from '../plan/expression.js';
import type { Assignment } from '../plan/plan.js';
import type { Clause } from './context.js';
import { expandPattern, expandStar } from './names.js';

export function bindSelectList(items: readonly SelectItem[], clause: Clause): Assignment[] {
  const assignments: Assignment[] = [];
  // Hive lets a window name an earlier alias.
  const aliases = new Map<string, Expression>();
  for (const { value, aliases: names } of items) {
    const entries = value.kind === 'star' ? expandStar(value, clause) : expandPattern(value, clause);
    if (names.length > (entries === undefined ? 1 : 0)) {
      throw new SkepError(
        entries ? 'Several columns cannot share one alias.' : 'Only a table function can have several aliases.',
        names[0].at,
      );
    }
    if (entries !== undefined) {
      for (const { name, column, table } of entries) {
        assignments.push({ column: { ...newColumn(name, column.type), table }, value: reference(column, value.at) });
      }
      continue;
    }
    const ownName =
      value.kind === 'identifier' || value.kind === 'member' ? value.name.text : `_c${assignments.length}`;
    const bound = clause.context.bindExpression(value, { ...clause, windowAliases: aliases });
    assignments.push(assign(bound, names[0]?.text ?? ownName));
    if (names.length > 0) aliases.set(names[0].text, bound);
  }
  return assignments;
}

/** The select item that a number in GROUP BY or ORDER BY stands for, or undefined if the key is not a number. */
export function itemAtPosition<T>(key: Syntax, items: readonly T[]): T | undefined {
  if (key.kind !== 'literal' || key.form !== 'number' || !/^\d+$/.test(key.text)) return undefined;
  const item = items[Number(key.text) - 1];
  if (item === undefined)
    throw new SkepError(`There is no column ${key.text}: the select list has ${items.length}.`, key.at);
  return item;
}
