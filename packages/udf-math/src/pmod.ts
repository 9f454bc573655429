import {
  type Call,
  commonType,
  type Decimal,
  type DecimalType,
  DOUBLE,
  decimalType,
  defineUdf,
  type HiveType,
  isNumericType,
  isTextType,
  MAX_DECIMAL_PRECISION,
  operandDecimalType,
  t,
} from '@skep/core';
import type { Numeric } from './shared/types.js';

const operand = t.matching<Numeric>('number', (type) =>
  isNumericType(type) || type.kind === 'void' ? type : isTextType(type) ? DOUBLE : undefined,
);

/** Decimals keep their own types, since one that holds both may not exist. */
function operandTypes({ types, constants }: Call): HiveType[] {
  const common = commonType(types[0], types[1]) as HiveType;
  if (common.kind !== 'decimal') return [common, common];
  return types.map((type, i) => operandDecimalType(type, constants[i]));
}

function resultType({ types }: Call): HiveType {
  if (types[0].kind !== 'decimal') return types[0];
  const [a, b] = types as DecimalType[];
  const scale = Math.max(a.scale, b.scale);
  const whole = Math.max(a.precision - a.scale, b.precision - b.scale);
  return decimalType(Math.min(whole + scale, MAX_DECIMAL_PRECISION), scale);
}

function modulus(type: HiveType): (a: never, b: never) => Numeric | null {
  switch (type.kind) {
    case 'double':
      return (a: number, b: number) => (b === 0 ? null : ((a % b) + b) % b);
    case 'float':
      return (a: number, b: number) => (b === 0 ? null : Math.fround((a % b) + b) % b);
    case 'bigint':
      return (a: bigint, b: bigint) => (b === 0n ? null : BigInt.asIntN(64, (a % b) + b) % b);
    case 'decimal':
      return (a: Decimal, b: Decimal) => a.remainder(b)?.add(b).remainder(b) ?? null;
    default:
      return (a: number, b: number) => (b === 0 ? null : ((((a % b) + b) | 0) % b) | 0);
  }
}

export const pmod = defineUdf({
  name: 'pmod',
  summary: 'The remainder of a division, with the sign of the divisor; NULL when dividing by zero.',
  details:
    'It is ((a % b) + b) % b in the type of the arguments. As in Hive, the sum can wrap around when an int divisor ' +
    'is above 2^30; cast the divisor to bigint to avoid that.',
  args: [operand.as('a'), operand.as('b')],
  coerce: operandTypes,
  returns: t.computed<Numeric>('number', resultType),
  setup: ({ returns }) => modulus(returns) as (a: Numeric, b: Numeric) => Numeric | null,
  examples: [
    { args: [-7, 3], result: 2 },
    { args: [7.5, -2], result: -0.5 },
    { args: [7, 0], result: null },
  ],
});
