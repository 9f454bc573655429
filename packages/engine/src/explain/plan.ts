import { sqlLiteral } from '@skep/core';
import type { Profile } from '../execute/profile.js';
import type { Functions } from '../execute/runtime.js';
import type { Frame } from '../parse/expression-syntax.js';
import type { Column, Expression } from '../plan/expression.js';
import { splitCondition } from '../plan/join-keys.js';
import type { AggregateCall, Assignment, Plan, SortKey, WindowCall } from '../plan/plan.js';
import { columnsOf, inputsOf } from '../plan/plan-tools.js';
import { showCall, showExpression, showList } from './expression.js';

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function names(columns: readonly Column[]): string {
  return showList(columns.map(({ name }) => name));
}

function clause(keyword: string, items: readonly string[]): string {
  return items.length === 0 ? '' : ` ${keyword} ${showList(items)}`;
}

function showBound(offset: number): string {
  if (offset === 0) return 'CURRENT ROW';
  return `${Number.isFinite(offset) ? Math.abs(offset) : 'UNBOUNDED'} ${offset < 0 ? 'PRECEDING' : 'FOLLOWING'}`;
}

/** The default frame goes without saying. */
function showFrame({ unit, start, end }: Frame): string {
  if (unit === 'range' && start === Number.NEGATIVE_INFINITY && end === 0) return '';
  return ` OVER (${unit.toUpperCase()} BETWEEN ${showBound(start)} AND ${showBound(end)})`;
}

function describe(plan: Plan, functions: Functions): string {
  const show = (expression: Expression): string => showExpression(expression, functions);
  const named = ({ column, value }: Assignment): string =>
    show(value) === column.name ? column.name : `${show(value)} AS ${column.name}`;
  const sorted = ({ value, descending, nullsFirst }: SortKey): string =>
    `${show(value)}${descending ? ' DESC' : ''}${nullsFirst === descending ? '' : ` NULLS ${nullsFirst ? 'FIRST' : 'LAST'}`}`;
  const aggregated = (call: AggregateCall): string =>
    `${showCall(call, functions)}${call.filter ? ` FILTER (${show(call.filter)})` : ''} AS ${call.column.name}`;
  const windowed = (call: WindowCall): string =>
    `${showCall(call, functions, call.distinct ? 'DISTINCT ' : '')}${call.ignoreNulls ? ' IGNORE NULLS' : ''}${showFrame(call.frame)} AS ${call.column.name}`;
  switch (plan.kind) {
    case 'scan': {
      const partitions =
        plan.parts.length === 1 && plan.parts[0].partitionValues.length === 0
          ? []
          : [counted(plan.parts.length, 'partition')];
      const files = counted(plan.parts.flatMap((part) => part.files).length, 'file');
      return `Scan ${plan.table} (${names(columnsOf(plan))}): ${[...partitions, files].join(', ')}`;
    }
    case 'values':
      return `Values (${names(columnsOf(plan))}): ${counted(plan.rows.length, 'row')}`;
    case 'filter':
      return `Filter ${show(plan.predicate)}`;
    case 'project':
      return `Project ${showList(plan.assignments.map(named))}`.trimEnd();
    case 'expand':
      return `Expand ${showList(plan.variants.map((variant) => `(${variant.map(show).join(', ')})`))}`;
    case 'lateral':
      return `Lateral${plan.outer ? ' outer' : ''} ${showCall(plan.call, functions)}${clause(
        'AS',
        plan.picks.map(({ column }) => column.name),
      )}`;
    case 'join': {
      const { keys, residual } = splitCondition(plan);
      const on = keys.map(({ left, right, nullSafe }) => `${show(left)} ${nullSafe ? '<=>' : '='} ${show(right)}`);
      return `${keys.length === 0 ? 'Loop' : 'Hash'} join (${plan.type})${clause('ON', on)}${clause('WHERE', residual.map(show))}${plan.mark ? ` AS ${plan.mark.name}` : ''}`;
    }
    case 'aggregate':
      return `${`Aggregate ${showList(plan.calls.map(aggregated))}`.trimEnd()}${clause('BY', plan.keys.map(named))}`;
    case 'window':
      return `Window ${showList(plan.calls.map(windowed))}${clause('PARTITION BY', plan.partitionBy.map(show))}${clause('ORDER BY', plan.orderBy.map(sorted))}`;
    case 'sort':
      return `${plan.top === undefined ? 'Sort' : `Top ${plan.top}`}${clause('BY', plan.keys.map(sorted))}`;
    case 'limit':
      return `Limit ${plan.count}${plan.offset === 0 ? '' : ` OFFSET ${plan.offset}`}`;
    case 'stored-rows':
    case 'stored-runs':
    case 'stored-groups':
      return 'Stored rows';
    case 'union':
      return 'Union all';
    case 'script':
      return `Transform USING ${sqlLiteral(plan.command)} AS ${names(plan.columns)}`;
  }
}

/** A projection that only drops or reorders columns tells the reader nothing. */
function skipPicking(plan: Plan): Plan {
  const onlyPicks =
    plan.kind === 'project' &&
    plan.assignments.every(({ column, value }) => value.kind === 'column' && value.name === column.name);
  return onlyPicks ? skipPicking(plan.input) : plan;
}

/** One line an operator, with its inputs indented under it. Of a join's two, the second is held in the hash table. */
export function explainPlan(plan: Plan, functions: Functions, profile?: Profile): string[] {
  const measures = profile?.of(plan);
  const time = measures?.millis === undefined ? '' : `, ${measures.millis.toFixed(1)} ms`;
  const line =
    describe(plan, functions) + (measures === undefined ? '' : `  [${counted(measures.rows, 'row')}${time}]`);
  return [
    line,
    ...inputsOf(plan).flatMap((input) =>
      explainPlan(skipPicking(input), functions, profile).map((each) => `  ${each}`),
    ),
  ];
}
