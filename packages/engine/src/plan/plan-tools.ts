import type { Column, Expression, Invocation } from './expression.js';
import type { Assignment, Plan, SortKey } from './plan.js';

const columnOf = ({ column }: { readonly column: Column }): Column => column;
const knownColumns = new WeakMap<Plan, readonly Column[]>();

function computeColumns(plan: Plan): readonly Column[] {
  switch (plan.kind) {
    case 'scan':
    case 'values':
      return plan.picks.map(columnOf);
    case 'filter':
    case 'sort':
    case 'limit':
      return columnsOf(plan.input);
    case 'project':
      return plan.assignments.map(columnOf);
    case 'expand':
      return [...columnsOf(plan.input), ...plan.columns];
    case 'lateral':
      return [...columnsOf(plan.input), ...plan.picks.map(columnOf)];
    case 'join':
      return [...columnsOf(plan.left), ...(plan.mark ? [plan.mark] : columnsOf(plan.right))];
    case 'aggregate':
    case 'stored-groups':
      return [...plan.keys, ...plan.calls].map(columnOf);
    case 'window':
      return [...columnsOf(plan.input), ...plan.calls.map(columnOf)];
    case 'union':
    case 'script':
    case 'stored-rows':
    case 'stored-runs':
      return plan.columns;
  }
}

/** The columns of a plan's rows, in order. */
export function columnsOf(plan: Plan): readonly Column[] {
  let columns = knownColumns.get(plan);
  if (columns === undefined) {
    columns = computeColumns(plan);
    knownColumns.set(plan, columns);
  }
  return columns;
}

export function inputsOf(plan: Plan): readonly Plan[] {
  if (plan.kind === 'join') return [plan.left, plan.right];
  if (plan.kind === 'union') return plan.inputs;
  return 'input' in plan ? [plan.input] : [];
}

export function mapInputs(plan: Plan, transform: (input: Plan) => Plan): Plan {
  if (plan.kind === 'join') return { ...plan, left: transform(plan.left), right: transform(plan.right) };
  if (plan.kind === 'union') return { ...plan, inputs: plan.inputs.map((input) => transform(input)) };
  return 'input' in plan ? { ...plan, input: transform(plan.input) } : plan;
}

/** Transforms the expressions of one operator, and not those of its inputs. */
export function mapExpressions(plan: Plan, transform: (expression: Expression) => Expression): Plan {
  const list = (expressions: readonly Expression[]): Expression[] => expressions.map((item) => transform(item));
  const valued = <T extends Assignment | SortKey>(item: T): T => ({ ...item, value: transform(item.value) });
  const invoked = <T extends Invocation>(call: T): T => ({ ...call, args: list(call.args) });
  switch (plan.kind) {
    case 'filter':
      return { ...plan, predicate: transform(plan.predicate) };
    case 'project':
      return { ...plan, assignments: plan.assignments.map(valued) };
    case 'expand':
      return { ...plan, variants: plan.variants.map(list) };
    case 'lateral':
      return { ...plan, call: invoked(plan.call) };
    case 'join':
      return { ...plan, condition: transform(plan.condition) };
    case 'aggregate':
    case 'stored-groups': {
      const calls = plan.calls.map((call) => ({ ...invoked(call), filter: call.filter && transform(call.filter) }));
      return { ...plan, keys: plan.keys.map(valued), calls };
    }
    case 'window':
      return {
        ...plan,
        partitionBy: list(plan.partitionBy),
        orderBy: plan.orderBy.map(valued),
        calls: plan.calls.map(invoked),
      };
    case 'sort':
      return { ...plan, keys: plan.keys.map(valued) };
    case 'scan':
    case 'values':
    case 'limit':
    case 'union':
    case 'script':
    case 'stored-rows':
    case 'stored-runs':
      return plan;
  }
}

export function mapAllExpressions(plan: Plan, transform: (expression: Expression) => Expression): Plan {
  return mapExpressions(
    mapInputs(plan, (input) => mapAllExpressions(input, transform)),
    transform,
  );
}

export function expressionsOf(plan: Plan): Expression[] {
  const expressions: Expression[] = [];
  mapExpressions(plan, (expression) => {
    expressions.push(expression);
    return expression;
  });
  return expressions;
}

/** A plan and all that is under it. */
export function operatorsOf(plan: Plan): Plan[] {
  const operators = [plan];
  for (const operator of operators) operators.push(...inputsOf(operator));
  return operators;
}
