import { canCast, DOUBLE, type HiveType, INT, isIntegerType, type Value } from '@skep/core';
import { SkepError } from '../../errors.js';
import { castTo } from '../../operators/cast.js';
import { type Documented, type Site, wrongTypes } from '../../operators/operator.js';
import { type Constant, constant, type Expression } from '../../plan/expression.js';
import { FALSE } from '../../plan/expression-tools.js';
import type { WindowCall } from '../../plan/plan.js';
import type { Typed } from '../aggregate/own-aggregates.js';
import type { Partition } from './partition.js';

/** Given a partition, gives the value for each of its rows in turn. */
export type WindowEvaluator = (partition: Partition) => (index: number) => Value;

export interface WindowFunction extends Documented {
  /** Whether it takes IGNORE NULLS. */
  readonly skipsNulls?: boolean;
  bind(args: readonly Expression[], site: Site): Typed;
  /** `at` says where in a row each argument is. */
  evaluator(call: WindowCall, at: readonly number[]): WindowEvaluator;
}

function wholeConstant(arg: Expression, least: number, what: string, { name, at }: Site): Constant {
  if (arg.kind === 'constant' && isIntegerType(arg.type) && arg.value !== null && Number(arg.value) >= least)
    return constant(Number(arg.value), INT);
  throw new SkepError(`The ${what} of ${name} must be a constant integer, ${least} or more.`, at);
}

function ranking(name: string, type: HiveType, summary: string, evaluator: WindowEvaluator): WindowFunction {
  return {
    name,
    usage: `${name}() OVER (...)`,
    summary,
    arity: [0, 0],
    bind: (args) => ({ args, type }),
    evaluator: () => evaluator,
  };
}

const ntile: WindowFunction = {
  name: 'ntile',
  usage: 'ntile(n) OVER (...)',
  summary: 'Which of n buckets of nearly equal size the row is in, from 1. The larger buckets come first.',
  arity: [1, 1],
  bind: ([count], site) => ({ args: [wholeConstant(count, 1, 'argument', site)], type: INT }),
  evaluator:
    (_, [countAt]) =>
    ({ rows }) => {
      const buckets = rows[0][countAt] as number;
      const [size, larger] = [Math.floor(rows.length / buckets), rows.length % buckets];
      const inLarger = larger * (size + 1);
      return (i) => 1 + (i < inLarger ? Math.floor(i / (size + 1)) : larger + Math.floor((i - inLarger) / size));
    },
};

/** The positions of the rows that count, and for each position how many of those come before it. */
function counted(
  { rows }: Partition,
  at: number,
  ignoreNulls: boolean,
): { positions: number[]; before: (index: number) => number } {
  const positions: number[] = [];
  const before = rows.map((row, i) => (ignoreNulls && row[at] === null ? positions.length : positions.push(i) - 1));
  return { positions, before: (index) => before[index] ?? positions.length };
}

function neighbour(name: 'lead' | 'lag'): WindowFunction {
  return {
    name,
    usage: `${name}(a[, n[, default]]) OVER (...)`,
    summary: `The value n rows ${name === 'lead' ? 'later' : 'earlier'}, by default one, or the default where there is no such row.`,
    arity: [1, 3],
    skipsNulls: true,
    bind([value, offset = constant(1, INT), fallback = constant(null, value.type)], site) {
      const type = value.type.kind === 'void' ? fallback.type : value.type;
      if (!canCast(fallback.type, type)) throw wrongTypes([value, fallback], site);
      return {
        args: [value, wholeConstant(offset, 0, 'offset', site), castTo(fallback, type, site.environment.context)],
        type,
      };
    },
    evaluator:
      ({ ignoreNulls }, [valueAt, offsetAt, fallbackAt]) =>
      (partition) => {
        const { rows } = partition;
        const offset = rows[0][offsetAt] as number;
        const { positions, before } = counted(partition, valueAt, ignoreNulls);
        return (i) => {
          const other = offset === 0 ? i : positions[name === 'lead' ? before(i + 1) + offset - 1 : before(i) - offset];
          return other === undefined ? rows[i][fallbackAt] : rows[other][valueAt];
        };
      },
  };
}

function frameEnd(which: 'first' | 'last'): WindowFunction {
  return {
    name: `${which}_value`,
    usage: `${which}_value(a[, skip_nulls]) OVER (...)`,
    summary: `The value in the ${which} row of the frame.`,
    arity: [1, 2],
    skipsNulls: true,
    bind([value, skip = FALSE], { name, at }) {
      if (skip.kind !== 'constant' || skip.type.kind !== 'boolean')
        throw new SkepError(`The second argument of ${name} must be TRUE or FALSE.`, at);
      return { args: [value, skip], type: value.type };
    },
    evaluator:
      ({ ignoreNulls, frame }, [valueAt, skipAt]) =>
      (partition) => {
        const { rows } = partition;
        const { starts, ends } = partition.frames(frame);
        const { positions, before } = counted(partition, valueAt, ignoreNulls || rows[0][skipAt] === true);
        return (i) => {
          const [first, last] = [before(starts[i]), before(ends[i]) - 1];
          return first > last ? null : rows[positions[which === 'first' ? first : last]][valueAt];
        };
      },
  };
}

const all: readonly WindowFunction[] = [
  ranking('row_number', INT, 'The position of the row in its partition, from 1.', () => (i) => i + 1),
  ranking(
    'rank',
    INT,
    'One more than the number of rows that sort before it.',
    ({ peers }) =>
      (i) =>
        peers.starts[i] + 1,
  ),
  ranking('dense_rank', INT, 'One more than the number of distinct values that sort before it.', ({ peers }) => {
    let rank = 0;
    return (i) => (peers.starts[i] === i ? ++rank : rank);
  }),
  ranking(
    'percent_rank',
    DOUBLE,
    'The share of the other rows that sort before it.',
    ({ peers, rows }) =>
      (i) =>
        peers.starts[i] / Math.max(1, rows.length - 1),
  ),
  ranking(
    'cume_dist',
    DOUBLE,
    'The share of the rows that do not sort after it.',
    ({ peers, rows }) =>
      (i) =>
        peers.ends[i] / rows.length,
  ),
  ntile,
  neighbour('lead'),
  neighbour('lag'),
  frameEnd('first'),
  frameEnd('last'),
];

export const windowFunctions: ReadonlyMap<string, WindowFunction> = new Map(all.map((each) => [each.name, each]));
