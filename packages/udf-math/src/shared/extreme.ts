import {
  ArgumentError,
  type Call,
  type CallSite,
  type Cast,
  canCast,
  caster,
  commonTypeOfAll,
  comparator,
  comparisonType,
  DOUBLE,
  type HiveType,
  isTextType,
  nonNullCaster,
  type Overload,
  overload,
  type PrimitiveValue,
  type Spec,
  STRING,
  sameType,
  t,
  typeName,
} from '@skep/core';

type Operand = Spec<PrimitiveValue>;
type Extreme = Overload<readonly [Operand, Operand, Spec<PrimitiveValue, 'rest'>], PrimitiveValue>;
type Choose = (a: PrimitiveValue, b: PrimitiveValue) => PrimitiveValue;

/** As in Hive, values that have no other type in common are compared as texts if one is a date, or else as doubles. */
function comparedType({ types }: Call): HiveType {
  const fallback = (a: HiveType, b: HiveType): HiveType => (a.kind === 'date' || b.kind === 'date' ? STRING : DOUBLE);
  return commonTypeOfAll(types, (a, b) => comparisonType(a, b) ?? fallback(a, b)) as HiveType;
}

/** Texts are left for `convertingTexts`. */
function operandTypes(call: Call): HiveType[] {
  const common = comparedType(call);
  const misfit = call.types.findIndex((type) => !canCast(type, common));
  if (misfit < 0) return call.types.map((type) => (isTextType(type) && !isTextType(common) ? type : common));
  throw new ArgumentError(`Cannot compare ${call.types.map(typeName).join(', ')}. Cast them to one type.`, misfit);
}

/** Hive passes over texts that do not convert until it has a first value. After that, such a text gives NULL. */
function convertingTexts(
  { types, returns, context }: CallSite,
  choose: Choose,
): (...values: PrimitiveValue[]) => PrimitiveValue | null {
  const casts = types.map((type) => caster(type, returns, context) as Cast);
  return (...values) => {
    let best: PrimitiveValue | null = null;
    for (let i = 0; i < values.length; i++) {
      const value = casts[i](values[i]) as PrimitiveValue | null;
      if (best === null) best = value;
      else if (value === null) return null;
      else best = choose(best, value);
    }
    return best;
  };
}

/** What greatest (1) and least (-1) share. */
export function extreme(direction: 1 | -1): Extreme {
  return overload({
    args: [t.primitive.as('a'), t.primitive.as('b'), t.primitive.as('more').rest()],
    coerce: operandTypes,
    cast: nonNullCaster,
    returns: t.computed<PrimitiveValue>('primitive', comparedType),
    setup(site) {
      const compare = comparator(site.returns);
      const choose: Choose = (a, b) => (direction * compare(b, a) > 0 ? b : a);
      if (site.types.some((type) => !sameType(type, site.returns))) return convertingTexts(site, choose);
      return site.types.length === 2 ? choose : (...values) => values.reduce(choose);
    },
  });
}
