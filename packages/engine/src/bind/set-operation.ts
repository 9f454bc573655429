import { BIGINT, commonTypeOfAll, type Field, type HiveType, INT, isTextType, typeName } from '@skep/core';
import { SkepError, type Span } from '../errors.js';
import { castTo } from '../operators/cast.js';
import type { SetOperation } from '../parse/query-syntax.js';
import {
  aggregate,
  assign,
  distinct,
  extend,
  filter,
  keepColumns,
  numberRows,
  ownCall,
  passThrough,
  project,
} from '../plan/build.js';
import { type Column, constant, newColumn, reference, references } from '../plan/expression.js';
import { test } from '../plan/expression-tools.js';
import type { Plan, Union } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import type { QueryContext } from './context.js';

/** The type of each column of rows that are put together. `what` names them for the message. */
export function commonFields(
  rows: readonly (readonly { readonly type: HiveType }[])[],
  names: readonly string[],
  what: string,
  places: readonly Span[],
): Field[] {
  const odd = rows.findIndex((row) => row.length !== names.length);
  if (odd >= 0)
    throw new SkepError(
      `Each ${what} needs ${names.length} columns, but this one has ${rows[odd].length}.`,
      places[odd],
    );
  return names.map((name, i) => {
    const types = rows.map((row) => row[i].type);
    const type = commonTypeOfAll(types);
    if (type !== undefined) return { name, type };
    const list = [...new Set(types.map(typeName))].join(' and ');
    throw new SkepError(`Column ${i + 1} (${name}) mixes ${list}, which have no common type. Use CAST.`, places[0]);
  });
}

export function unionAll(inputs: readonly Plan[]): Union {
  return { kind: 'union', inputs, columns: columnsOf(inputs[0]).map(({ name, type }) => newColumn(name, type)) };
}

/** Groups all rows together, counting them by operand. */
function compareOperands({ operator, all }: SetOperation, operands: readonly Plan[]): Plan {
  const width = columnsOf(operands[0]).length;
  // Numbering the copies of a row makes them distinct, which turns ALL into the plain operation.
  const numbered = all ? operands.map((operand) => numberRows(operand, references(columnsOf(operand)))) : operands;
  const union = unionAll(numbered.map((operand, i) => extend(operand, [assign(constant(i, INT), '_operand')])));
  const [keys, operand] = [union.columns.slice(0, -1), reference(union.columns.at(-1) as Column)];
  const counts = operands.map((_, i) => ownCall('count', [], BIGINT, test('=', operand, constant(i, INT))));
  const conditions = counts.map(({ column }, i) =>
    test(i === 0 || operator === 'intersect' ? '>' : '=', reference(column), constant(0n, BIGINT)),
  );
  return keepColumns(filter(aggregate(union, passThrough(keys), counts), conditions), keys.slice(0, width));
}

/** Unlike CASE, a set operation in Hive makes no number or time into a text. */
function refuseMixedKinds(set: SetOperation, sides: readonly (readonly Column[])[], fields: readonly Field[]): void {
  for (const [side, columns] of sides.entries()) {
    const i = columns.findIndex(
      ({ type }, i) => isTextType(fields[i].type) && !isTextType(type) && type.kind !== 'void',
    );
    if (i < 0) continue;
    throw new SkepError(
      `Column ${i + 1} (${fields[i].name}) is ${typeName(columns[i].type)} here, but a text on another side of ${set.operator.toUpperCase()}. Use CAST.`,
      set.operands[side].at,
    );
  }
}

export function bindSetOperation(set: SetOperation, context: QueryContext): Plan {
  const plans = set.operands.map((operand) => context.bindQuery(operand, context));
  const names = columnsOf(plans[0]).map(({ name }) => name);
  const fields = commonFields(
    plans.map(columnsOf),
    names,
    `side of ${set.operator.toUpperCase()}`,
    set.operands.map(({ at }) => at),
  );
  refuseMixedKinds(set, plans.map(columnsOf), fields);
  const operands = plans.map((plan) =>
    project(
      plan,
      columnsOf(plan).map((column, i) =>
        assign(castTo(reference(column), fields[i].type, context.environment.context), names[i]),
      ),
    ),
  );
  if (set.operator === 'union') return set.all ? unionAll(operands) : distinct(unionAll(operands));
  const [first, ...others] = operands;
  return compareOperands(set, set.operator === 'except' ? [first, unionAll(others)] : operands);
}
