import { canCast, DOUBLE, type HiveType, INT, isIntegerType, type Value } from '@skep/core';
import { SkepError } from '../../errors.js';
import { castTo } from '../../operators/cast.js';
import { type Documented, type Site, wrongTypes } from '../../operators/operator.js';
import { type Constant, constant, type Expression } from '../../plan/expression.js';
import { FALSE } from '../../plan/expression-tools.js';
import type { WindowCall } from '../../plan/plan.js';
import type { Typed } from '../aggregate/own-aggregates.js';
import { Counted } from './counted.js';
import type { Walker } from './cursor.js';
import type { FrameEdges } from './frame.js';
import type { ValueReader } from './layout.js';

export interface WindowFunction extends Documented {
  /** Whether it takes IGNORE NULLS. */
  readonly skipsNulls?: boolean;
  bind(args: readonly Expression[], site: Site): Typed;
  walker(call: WindowCall, args: readonly ValueReader[], frame: FrameEdges): Walker;
}

function wholeConstant(arg: Expression, least: number, what: string, { name, at }: Site): Constant {
  if (arg.kind === 'constant' && isIntegerType(arg.type) && arg.value !== null && Number(arg.value) >= least)
    return constant(Number(arg.value), INT);
  throw new SkepError(`The ${what} of ${name} must be a constant integer, ${least} or more.`, at);
}

function ranking(name: string, type: HiveType, summary: string, walker: () => Walker): WindowFunction {
  return {
    name,
    usage: `${name}() OVER (...)`,
    summary,
    arity: [0, 0],
    bind: (args) => ({ args, type }),
    walker,
  };
}

const ntile: WindowFunction = {
  name: 'ntile',
  usage: 'ntile(n) OVER (...)',
  summary: 'Which of n buckets of nearly equal size the row is in, from 1. The larger buckets come first.',
  arity: [1, 1],
  bind: ([count], site) => ({ args: [wholeConstant(count, 1, 'argument', site)], type: INT }),
  walker:
    (_, [readBuckets]) =>
    ({ partition, index, row }) => {
      const buckets = readBuckets(row) as number;
      const [size, larger] = [Math.floor(partition.length / buckets), partition.length % buckets];
      const inLarger = larger * (size + 1);
      return 1 + (index < inLarger ? Math.floor(index / (size + 1)) : larger + Math.floor((index - inLarger) / size));
    },
};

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
    walker({ ignoreNulls }, [read, readOffset, readFallback]) {
      const offset = readOffset([]) as number;
      if (offset === 0) return ({ row }) => read(row);
      const [places, values] = [0, 1].map(() => new Counted(read, ignoreNulls));
      const [passed, shift] = name === 'lead' ? [1, offset - 1] : [0, -offset];
      return (cursor) => {
        const value = values.after(places.before(cursor.index + passed, cursor) + shift, cursor);
        return value === undefined ? readFallback(cursor.row) : value;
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
    walker({ ignoreNulls }, [read, readSkip], frame) {
      const [starts, ends, values] = [0, 1, 2].map(() => new Counted(read, ignoreNulls || readSkip([]) === true));
      return (cursor) => {
        const first = starts.before(frame.start(cursor), cursor);
        const last = ends.before(frame.end(cursor), cursor) - 1;
        const value = values.after(which === 'first' ? first : last, cursor);
        return first > last ? null : (value as Value);
      };
    },
  };
}

const all: readonly WindowFunction[] = [
  ranking('row_number', INT, 'The position of the row in its partition, from 1.', () => (at) => at.index + 1),
  ranking('rank', INT, 'One more than the number of rows that sort before it.', () => (at) => at.peersStart + 1),
  ranking('dense_rank', INT, 'One more than the number of distinct values that sort before it.', () => {
    let rank = 0;
    return ({ index, peersStart }) => {
      if (index === peersStart) rank = index === 0 ? 1 : rank + 1;
      return rank;
    };
  }),
  ranking('percent_rank', DOUBLE, 'The share of the other rows that sort before it.', () => {
    return ({ peersStart, partition }) => peersStart / Math.max(1, partition.length - 1);
  }),
  ranking('cume_dist', DOUBLE, 'The share of the rows that do not sort after it.', () => {
    return ({ peersEnd, partition }) => peersEnd / partition.length;
  }),
  ntile,
  neighbour('lead'),
  neighbour('lag'),
  frameEnd('first'),
  frameEnd('last'),
];

export const windowFunctions: ReadonlyMap<string, WindowFunction> = new Map(all.map((each) => [each.name, each]));
