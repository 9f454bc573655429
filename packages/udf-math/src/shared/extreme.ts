import {
  ArgumentError,
  type Call,
  canCast,
  commonTypeOfAll,
  comparator,
  comparisonType,
  DOUBLE,
  type HiveType,
  type Overload,
  overload,
  type PrimitiveValue,
  type Spec,
  t,
  typeName,
} from '@skep/core';
import { likeFirst } from './types.js';

type Operand = Spec<PrimitiveValue>;
type Extreme = Overload<readonly [Operand, Operand, Spec<PrimitiveValue, 'rest'>], PrimitiveValue>;

/** As in Hive, values that have no other type in common are compared as doubles. */
function comparedTypes({ types }: Call): HiveType[] {
  const common = commonTypeOfAll(types, (a, b) => comparisonType(a, b) ?? DOUBLE) as HiveType;
  const misfit = types.findIndex((type) => !canCast(type, common));
  if (misfit < 0) return types.map(() => common);
  throw new ArgumentError(`Cannot compare ${types.map(typeName).join(', ')}. Cast them to one type.`, misfit);
}

/** What greatest (1) and least (-1) share. */
export function extreme(direction: 1 | -1): Extreme {
  return overload({
    args: [t.primitive.as('a'), t.primitive.as('b'), t.primitive.as('more').rest()],
    coerce: comparedTypes,
    returns: likeFirst<PrimitiveValue>('primitive'),
    setup({ types, returns }) {
      const compare = comparator(returns);
      const pick = (a: PrimitiveValue, b: PrimitiveValue): PrimitiveValue => (direction * compare(b, a) > 0 ? b : a);
      return types.length === 2 ? pick : (...values) => values.reduce(pick);
    },
  });
}
