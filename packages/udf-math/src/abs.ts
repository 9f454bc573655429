import { Decimal, defineUdf, MIN_BIGINT, overload, t } from '@skep/core';
import { likeFirst } from './shared/types.js';

export const abs = defineUdf({
  name: 'abs',
  summary: 'The absolute value of a number.',
  details: 'As in Java, the smallest int and the smallest bigint stay negative: they have no positive counterpart.',
  overloads: [
    overload({ args: [t.double.as('x')], returns: t.double, evaluate: Math.abs }),
    overload({ args: [t.int.as('x')], returns: t.int, evaluate: (x) => Math.abs(x) | 0 }),
    overload({ args: [t.bigint.as('x')], returns: t.bigint, evaluate: (x) => (x < 0n && x !== MIN_BIGINT ? -x : x) }),
    overload({ args: [t.decimal().as('x')], returns: likeFirst<Decimal>('decimal'), evaluate: (x) => x.abs() }),
  ],
  examples: [
    { args: [-7], result: 7 },
    { args: [Decimal.of('-1.25')], result: Decimal.of('1.25') },
  ],
});
