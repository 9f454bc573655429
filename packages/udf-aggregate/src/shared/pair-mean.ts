import {
  type AggregateSteps,
  type CallSite,
  Decimal,
  DOUBLE,
  decimalType,
  type HiveType,
  MAX_DECIMAL_PRECISION,
  type Spec,
  t,
} from '@skep/core';
import { isQuantity } from './types.js';

type Amount = number | Decimal;

interface Total<T> {
  count: number;
  sum: T;
}

type Steps<T> = AggregateSteps<[T, T], T, Total<T>>;

interface PairMean {
  readonly args: readonly [Spec<Amount>, Spec<Amount>];
  readonly returns: Spec<Amount>;
  setup(site: CallSite): Steps<Amount>;
}

const amount = t.matching<Amount>('double | decimal', (type) => {
  if (type.kind === 'decimal') return type;
  return type.kind === 'void' || isQuantity(type) ? DOUBLE : undefined;
});

/** The mean of decimals has up to four more places. */
function meanType(type: HiveType): HiveType {
  if (type.kind !== 'decimal') return DOUBLE;
  const extra = Math.min(4, MAX_DECIMAL_PRECISION - type.precision);
  return decimalType(type.precision + extra, type.scale + extra);
}

function meanSteps<T>(
  side: 'y' | 'x',
  zero: T,
  add: (a: T, b: T) => T,
  divide: (sum: T, count: number) => T | null,
): Steps<T> {
  function include(total: Total<T>, count: number, sum: T): Total<T> {
    total.count += count;
    total.sum = add(total.sum, sum);
    return total;
  }
  return {
    init: () => ({ count: 0, sum: zero }),
    iterate: (total, y, x) => include(total, 1, side === 'y' ? y : x),
    merge: (total, { count, sum }) => include(total, count, sum),
    terminate: ({ count, sum }) => (count === 0 ? null : divide(sum, count)),
  };
}

/** What regr_avgx and regr_avgy share. */
export function pairMean(side: 'y' | 'x'): PairMean {
  return {
    args: [amount.as('y'), amount.as('x')],
    returns: t.computed('double | decimal', ({ types }) => meanType(types[side === 'y' ? 0 : 1])),
    setup: ({ returns }) =>
      returns.kind === 'decimal'
        ? meanSteps(
            side,
            Decimal.of(0),
            (a, b) => a.add(b),
            (sum, count) => sum.divide(Decimal.of(count), returns.scale),
          )
        : meanSteps(
            side,
            0,
            (a, b) => a + b,
            (sum, count) => sum / count,
          ),
  };
}
