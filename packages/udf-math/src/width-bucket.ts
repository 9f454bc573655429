import {
  asDecimalType,
  type Call,
  commonTypeOfAll,
  Decimal,
  defineUdf,
  type HiveType,
  INT,
  isNumericType,
  keep,
  t,
  toDecimal,
} from '@skep/core';
import type { Numeric } from './shared/types.js';

type Bucketer<T> = (x: T, from: T, to: T, buckets: number) => number;

const numeric = t.matching<Numeric>('number', (type) =>
  isNumericType(type) || type.kind === 'void' ? type : undefined,
);

function operandTypes({ types }: Call): HiveType[] {
  const bounded = types.slice(0, 3);
  const common = commonTypeOfAll(bounded) as HiveType;
  const exact = common.kind === 'bigint' || common.kind === 'decimal';
  return [...bounded.map((type) => (exact ? asDecimalType(type) : common)), INT];
}

function check(buckets: number, emptyRange: boolean): void {
  if (buckets < 1) throw new Error(`width_bucket needs at least 1 bucket, not ${buckets}.`);
  if (emptyRange) throw new Error('width_bucket needs "from" and "to" to differ.');
}

/** `narrow` rounds each step to the precision of the type. */
function numberBucketer(narrow: (x: number) => number): Bucketer<number> {
  return (x, from, to, buckets) => {
    check(buckets, from === to);
    if (to > from ? x < from : x > from) return 0;
    if (to > from ? x >= to : x <= to) return (buckets + 1) | 0;
    return narrow(narrow(narrow(buckets * narrow(x - from)) / narrow(to - from)) + 1) | 0;
  };
}

function decimalBucket(x: Decimal, from: Decimal, to: Decimal, buckets: number): number {
  const width = to.subtract(from);
  check(buckets, width.sign === 0);
  const passed = x.subtract(from).multiply(Decimal.of(buckets)).divide(width, 0, 'floor') as Decimal;
  return Math.max(0, Math.min(passed.toNumber(), buckets) + 1) | 0;
}

function bucketer({ kind }: HiveType): Bucketer<never> {
  return kind === 'decimal' ? decimalBucket : numberBucketer(kind === 'float' ? Math.fround : keep);
}

export const widthBucket = defineUdf({
  name: 'width_bucket',
  summary: 'Which of some equally wide buckets a number falls in, counting from 1.',
  details: 'A number before the range gives 0, and one at or past its end gives buckets + 1. The range may descend.',
  args: [numeric.as('x'), numeric.as('from'), numeric.as('to'), t.int.as('buckets').lenient()],
  coerce: operandTypes,
  cast: toDecimal,
  returns: t.int,
  setup: ({ types }) => bucketer(types[0]) as Bucketer<Numeric>,
  examples: [
    { args: [35, 0, 100, 10], result: 4 },
    { args: [-1, 0, 100, 10], result: 0 },
    { args: [100, 0, 100, 10], result: 11 },
  ],
});
