// Making JavaScript values of several types into values of one. To make a Decimal or a time, it borrows the class of one
// that is among them, so that a function of any type bundles none of these classes.

import { type HiveType, isFloatingType, typeName } from '../types/hive-type.js';
import type { HiveDate } from '../values/date.js';
import type { Decimal } from '../values/decimal.js';
import { tagOf } from '../values/tag.js';
import type { Timestamp } from '../values/timestamp.js';
import type { Value } from '../values/value.js';
import type { ZonedTimestamp } from '../values/zoned-timestamp.js';
import { type CastContext, type CastRule, firstConversion } from './cast-rule.js';
import type { Rescue } from './conform.js';
import { typeOfPrimitive } from './infer.js';

/** All the values of a call, and its surroundings. */
export interface Given {
  readonly values: readonly unknown[];
  readonly context: CastContext;
}

interface Classes {
  readonly decimal?: typeof Decimal;
  readonly timestamp?: typeof Timestamp;
  readonly timestamptz?: typeof ZonedTimestamp;
}

function classesIn(value: unknown, found: Record<string, unknown> = {}): Classes {
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return found;
  const tag = tagOf(value);
  if (tag !== undefined) found[tag] = value.constructor;
  else for (const part of value instanceof Map ? value : Object.values(value)) classesIn(part, found);
  return found;
}

function widen(
  value: unknown,
  from: HiveType,
  to: HiveType,
  classes: Classes,
  context: CastContext,
): Value | undefined {
  if (isFloatingType(to) && from.kind === 'decimal') return (value as Decimal).toNumber();
  if (isFloatingType(to) && from.kind === 'bigint') return Number(value);
  if (to.kind === 'decimal' && (from.kind === 'int' || from.kind === 'bigint'))
    return classes.decimal?.of(value as number | bigint).fit(to.precision, to.scale);
  if (to.kind === 'timestamp' && from.kind === 'date') return classes.timestamp?.at(value as HiveDate);
  if (to.kind === 'timestamptz' && (from.kind === 'date' || from.kind === 'timestamp'))
    return classes.timestamptz?.at(value as HiveDate | Timestamp, context.timeZone);
  return undefined;
}

/** Widens the numbers and times in a value of this type, and converts others by `casts`. */
export function widener(type: HiveType, { values, context }: Given, casts: readonly CastRule[]): Rescue {
  const classes = /decimal|timestamp/.test(typeName(type)) ? classesIn(values) : {};
  return (value, to) => {
    const from = typeOfPrimitive(value);
    if (from === undefined) return undefined;
    const cast = firstConversion(casts, from, to, context);
    return cast ? cast(value as never) : widen(value, from, to, classes, context);
  };
}
