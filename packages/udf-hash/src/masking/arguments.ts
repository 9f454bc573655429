import { type Call, type HiveType, isPrimitiveType, type PrimitiveValue, SYSTEM_DECIMAL, t } from '@skep/core';

const option = t
  .matching<PrimitiveValue>('string | int', (type) =>
    isPrimitiveType(type) && type.kind !== 'binary' ? type : undefined,
  )
  .nullable()
  .constant();

/** Not `t.primitive`, which would bring the spelling of numbers into a bundle. */
export const maskedValue = t
  .matching<PrimitiveValue>('primitive', (type) => (isPrimitiveType(type) ? type : undefined))
  .as('value');

export const maskCount = option.as('count').optional();

export const maskOptions = [
  option.as('upper').optional(),
  option.as('lower').optional(),
  option.as('digit').optional(),
  option.as('other').optional(),
  option.as('number').optional(),
  option.as('day').optional(),
  option.as('month').optional(),
  option.as('year').optional(),
] as const;

/** Hive keeps the kind of the value but forgets its size. */
function maskedType({ types: [type] }: Call): HiveType {
  if (type.kind === 'char') return { kind: 'char', length: 255 };
  if (type.kind === 'varchar') return { kind: 'varchar', length: 65535 };
  return type.kind === 'decimal' ? SYSTEM_DECIMAL : type;
}

export const maskResult = t.computed<PrimitiveValue>('primitive', maskedType);
