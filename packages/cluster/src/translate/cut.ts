// Cuts a plan wherever rows must meet others: at aggregates, joins, windows, sorts and limits.

import {
  type Aggregate,
  type Column,
  columnsOf,
  type Expression,
  isVolatile,
  type Join,
  type Plan,
  project,
  reference,
  references,
  type Scan,
  splitCondition,
} from '@skep/engine/plan';
import type { Input, Output, Stage, TableInput } from '../stage.js';

/** The most tasks that can share a join or a window. */
const BUCKETS = 1024;
/** The same for a join with no keys, whose right side is copied to each. */
const BROADCAST_BUCKETS = 32;

/** A stage that still takes more operators. A plan's rows are those of all its branches together. */
export interface Branch {
  readonly input: Input;
  readonly plan: Plan;
  /** Exactly one task runs it. */
  readonly alone?: boolean;
}

export interface Cutter {
  /** Reads a table, with as much of the condition as possible left to the cluster. */
  read(scan: Scan, condition?: Expression): { readonly input: TableInput; readonly plan: Plan };
  /** The operators that give a right answer only if one task sees all of their input. */
  readonly solitary: ReadonlySet<Plan>;
}

export function finish(branches: readonly Branch[], output: Output): Stage[] {
  return branches.map(({ input, plan }) => ({ input, plan, output }));
}

function received(columns: readonly Column[]): Plan {
  return { kind: 'stored-rows', columns, pieces: [] };
}

function send(branches: readonly Branch[], keys: readonly Expression[], buckets: number, side = 0): Stage[] {
  return finish(branches, { kind: 'rows', side, keys, buckets });
}

function isAlone(branches: readonly Branch[]): boolean {
  return branches.length === 1 && branches[0].alone === true;
}

function gather(branches: readonly Branch[]): readonly Branch[] {
  if (isAlone(branches)) return branches;
  const plan = received(columnsOf(branches[0].plan));
  return [{ input: { kind: 'shuffle', sides: [send(branches, [], 1)], gathers: true }, plan, alone: true }];
}

function extend(branches: readonly Branch[], operator: Plan & { readonly input: Plan }): Branch[] {
  return branches.map((branch) => ({ ...branch, plan: { ...operator, input: branch.plan } }));
}

function cutAggregate(aggregate: Aggregate, branches: readonly Branch[]): Branch {
  const { keys, calls, standingGroups } = aggregate;
  const partials = extend(branches, aggregate);
  if (isAlone(branches)) return partials[0];
  // The cluster starts no task for an empty input, but count(*) must still give 0.
  if (standingGroups.length > 0)
    partials.push({ input: { kind: 'none' }, plan: { ...aggregate, input: noRows(columnsOf(aggregate.input)) } });
  return {
    input: { kind: 'shuffle', sides: [finish(partials, { kind: 'groups' })] },
    plan: { kind: 'stored-groups', keys, calls, partitions: [] },
    alone: keys.length === 0,
  };
}

function noRows(columns: readonly Column[]): Plan {
  return { kind: 'values', picks: columns.map((column, index) => ({ column, index })), rows: [] };
}

function cutJoin(join: Join, cutter: Cutter): Branch {
  const [left, right] = [cut(join.left, cutter), cut(join.right, cutter)];
  const plan = { ...join, left: received(columnsOf(left[0].plan)), right: received(columnsOf(right[0].plan)) };
  // A key is computed on both sides of the shuffle.
  const keys = splitCondition(join).keys.filter((key) => !isVolatile(key.left) && !isVolatile(key.right));
  const keepsRight = join.type === 'right' || join.type === 'full';
  if (cutter.solitary.has(join) || (keys.length === 0 && (keepsRight || isAlone(left)))) {
    const sides = [send(left, [], 1), send(right, [], 1, 1)];
    return { input: { kind: 'shuffle', sides, gathers: true }, plan, alone: true };
  }
  if (keys.length > 0) {
    const [leftKeys, rightKeys] = [keys.map((key) => key.left), keys.map((key) => key.right)];
    return {
      input: { kind: 'shuffle', sides: [send(left, leftKeys, BUCKETS), send(right, rightKeys, BUCKETS, 1)] },
      plan,
    };
  }
  const sides = [
    send(left, references(columnsOf(plan.left)), BROADCAST_BUCKETS),
    finish(right, { kind: 'rows', side: 1, keys: [], buckets: BROADCAST_BUCKETS, broadcast: true }),
  ];
  return { input: { kind: 'shuffle', sides, broadcasts: true }, plan };
}

function cutUnary(plan: Plan & { readonly input: Plan }, below: readonly Branch[]): readonly Branch[] {
  if (plan.kind === 'aggregate') return [cutAggregate(plan, below)];
  if (isAlone(below)) return extend(below, plan);
  switch (plan.kind) {
    case 'sort':
      return extend(gather(plan.top === undefined ? below : extend(below, plan)), plan);
    case 'limit':
      return extend(gather(extend(below, { ...plan, offset: 0, count: plan.offset + plan.count })), plan);
    case 'window': {
      if (plan.partitionBy.length === 0 || plan.partitionBy.some(isVolatile)) return extend(gather(below), plan);
      const input: Input = { kind: 'shuffle', sides: [send(below, plan.partitionBy, BUCKETS)] };
      return extend([{ input, plan: received(columnsOf(below[0].plan)) }], plan);
    }
    default:
      return extend(below, plan);
  }
}

export function cut(plan: Plan, cutter: Cutter): readonly Branch[] {
  const solitary = cutter.solitary.has(plan);
  if (plan.kind === 'scan') return [cutter.read(plan)];
  if (plan.kind === 'filter' && plan.input.kind === 'scan' && !solitary)
    return [cutter.read(plan.input, plan.predicate)];
  if (plan.kind === 'join') return [cutJoin(plan, cutter)];
  if (plan.kind === 'union') {
    return plan.inputs.flatMap((input) => {
      const given = columnsOf(input);
      const assignments = plan.columns.map((column, i) => ({ column, value: reference(given[i]) }));
      return extend(cut(input, cutter), project(input, assignments));
    });
  }
  if (!('input' in plan)) return [{ input: { kind: 'none' }, plan, alone: true }];
  const below = cut(plan.input, cutter);
  return cutUnary(plan, solitary ? gather(below) : below);
}
