import {
  BIGINT,
  Decimal,
  type DecimalType,
  DOUBLE,
  decimalType,
  type HiveType,
  isIntegerType,
  isNumericType,
  isTextType,
  MAX_DECIMAL_PRECISION,
} from '@skep/core';
import { castTo } from '../../operators/cast.js';
import { wrapper } from '../../operators/integer-arithmetic.js';
import type { Long } from '../../operators/long.js';
import { once } from '../../operators/once.js';
import { type Documented, type Site, UNARY, wrongTypes } from '../../operators/operator.js';
import { constant, type Expression, operation } from '../../plan/expression.js';
import { test } from '../../plan/expression-tools.js';
import type { AggregateCall } from '../../plan/plan.js';
import type { Functions } from '../runtime.js';
import type { Accumulator } from './accumulator.js';
import { Extremes } from './extremes.js';
import { Totals } from './totals.js';

export interface Typed {
  readonly args: readonly Expression[];
  readonly type: HiveType;
}

/** An aggregate of standard SQL, which the engine has itself so that its states can live in typed arrays. */
export interface OwnAggregate extends Documented {
  bind(args: readonly Expression[], site: Site): Typed;
  accumulate(call: AggregateCall, functions: Functions): Accumulator;
}

function asDouble(args: readonly Expression[], site: Site): Typed {
  const [{ type }] = args;
  if (!isNumericType(type) && !isTextType(type) && type.kind !== 'timestamp' && type.kind !== 'void')
    throw wrongTypes(args, site);
  return { args: [castTo(args[0], DOUBLE, site.environment.context)], type: DOUBLE };
}

/** Hive's sum counts a text that is no number as zero, so that only NULLs add up to NULL. */
function numberOrZero(text: Expression, { environment }: Site): Expression {
  return once(text, (shared) => {
    const number = operation('coalesce', [castTo(shared, DOUBLE, environment.context), constant(0, DOUBLE)], DOUBLE);
    return operation('case', [test('isnull', shared), constant(null, DOUBLE), number], DOUBLE);
  });
}

function decimalTotals(
  { args, column }: AggregateCall,
  finish: (sum: Decimal, count: number) => Decimal | null,
): Totals {
  const [from, to] = [args[0].type, column.type] as DecimalType[];
  return new Totals(args, 'decimal', (count, sum) =>
    count === 0 ? null : (finish(new Decimal(BigInt(sum), from.scale), count)?.fit(to.precision, to.scale) ?? null),
  );
}

const count: OwnAggregate = {
  name: 'count',
  usage: 'count(*), count(a) or count(DISTINCT a, ...)',
  summary: 'The number of rows, or of those in which no argument is NULL.',
  bind: (args) => ({ args, type: BIGINT }),
  accumulate: ({ args }) => new Totals(args, 'none', (rows) => rows),
};

const sum: OwnAggregate = {
  name: 'sum',
  usage: 'sum([DISTINCT] a)',
  summary: 'The sum of the values that are not NULL; NULL if there are none.',
  arity: UNARY,
  bind(args, site) {
    const [{ type }] = args;
    if (type.kind === 'decimal')
      return { args, type: decimalType(Math.min(MAX_DECIMAL_PRECISION, type.precision + 10), type.scale) };
    if (isTextType(type)) return { args: [numberOrZero(args[0], site)], type: DOUBLE };
    return isIntegerType(type) ? { args, type: BIGINT } : asDouble(args, site);
  },
  accumulate(call, { context }) {
    const { kind } = call.column.type;
    if (kind === 'decimal') return decimalTotals(call, (total) => total);
    const wrap = wrapper('sum', 'bigint', (message) => context.notice(message));
    const finish = (rows: number, total: Long): Long | null =>
      rows === 0 ? null : typeof total === 'bigint' ? wrap(total) : total;
    return new Totals(call.args, kind === 'double' ? 'double' : 'integer', finish);
  },
};

const avg: OwnAggregate = {
  name: 'avg',
  usage: 'avg([DISTINCT] a)',
  summary: 'The mean of the values that are not NULL; NULL if there are none.',
  arity: UNARY,
  bind(args, site) {
    const [{ type }] = args;
    if (type.kind !== 'decimal') return asDouble(args, site);
    const whole = type.precision - type.scale;
    const scale = Math.min(type.scale + 4, MAX_DECIMAL_PRECISION - whole);
    return { args, type: decimalType(whole + scale, scale) };
  },
  accumulate(call) {
    const { type } = call.column;
    if (type.kind === 'decimal')
      return decimalTotals(call, (total, rows) => total.divide(Decimal.of(rows), type.scale));
    return new Totals(call.args, 'double', (rows, total) => (rows === 0 ? null : Number(total) / rows));
  },
};

function extreme(name: string, beats: '<' | '>', adjective: string): OwnAggregate {
  return {
    name,
    usage: `${name}(a)`,
    summary: `The ${adjective} value that is not NULL; NULL if there is none.`,
    arity: UNARY,
    bind: (args) => ({ args, type: args[0].type }),
    accumulate: ({ args }) => new Extremes(args, beats),
  };
}

/** Adds up counts, so it gives 0 for no rows. Only plans use it: no query can spell its name. */
const sumOfCounts: OwnAggregate = {
  name: 'SUM0',
  bind: count.bind,
  accumulate: ({ args }) => new Totals(args, 'integer', (_, total) => total),
};

export const ownAggregates: ReadonlyMap<string, OwnAggregate> = new Map(
  [count, sum, avg, extreme('min', '<', 'least'), extreme('max', '>', 'greatest'), sumOfCounts].map((own) => [
    own.name,
    own,
  ]),
);
