import type { Call, OrderItem, Expression as Syntax } from '../parse/expression-syntax.js';
import { type Expression, reference } from '../plan/expression.js';
import type { SortKey } from '../plan/plan.js';
import { type Clause, settingIsOn } from './context.js';
import { expandStar } from './names.js';

/** A star among them stands for its columns. */
export function bindArguments({ args }: Call, clause: Clause): Expression[] {
  return args.flatMap((arg) =>
    arg.kind === 'star'
      ? expandStar(arg, clause).map(({ column }) => reference(column, arg.at))
      : clause.context.bindExpression(arg, clause),
  );
}

/** Unless told otherwise, Hive 4 sorts NULL as the largest value. */
export function nullsComeFirst({ descending, nulls }: OrderItem, { context }: Clause): boolean {
  if (nulls !== undefined) return nulls === 'first';
  return descending === settingIsOn(context.environment, 'hive.default.nulls.last', true);
}

export function bindSortKeys(
  items: readonly OrderItem[],
  clause: Clause,
  bindValue = (value: Syntax): Expression => clause.context.bindExpression(value, clause),
): SortKey[] {
  return items.map((item) => ({
    value: bindValue(item.value),
    descending: item.descending,
    nullsFirst: nullsComeFirst(item, clause),
  }));
}
