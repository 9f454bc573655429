import {
  BIGINT,
  canCast,
  characterCount,
  charType,
  commonTypeOfAll,
  comparisonType,
  Decimal,
  DOUBLE,
  type HiveType,
  isPrimitiveType,
  isTextType,
  javaTrim,
  parseDouble,
} from '@skep/core';
import { type Expression, operation } from '../plan/expression.js';
import { castTo, isStrictlyRefused } from './cast.js';
import type { Long } from './long.js';
import { type Operator, type Site, wrongTypes } from './operator.js';

/** The most digits that a double always keeps. */
const DOUBLE_DIGITS = 15;

/** A text as a number that keeps every digit of a long id. It may have a fraction: it is only ever compared. */
function exactLong(text: string): Long | null {
  const rough = parseDouble(text);
  if (rough === null || Math.abs(rough) <= Number.MAX_SAFE_INTEGER || !(Math.abs(rough) <= 2 ** 63)) return rough;
  const whole = Decimal.parse(javaTrim(text))?.toBigInt() ?? BigInt(rough);
  return BigInt.asIntN(64, whole) === whole ? whole : whole < 0n ? -(2 ** 64) : 2 ** 64;
}

/** The same for decimals. It has the given scale if it can equal a decimal of that scale. */
function exactDecimal(text: string, scale: number): Decimal | null {
  // Java also reads doubles such as 1d.
  const value = (Decimal.parse(javaTrim(text)) ?? Decimal.parse(String(parseDouble(text))))?.trimmed() ?? null;
  return value !== null && value.scale < scale ? value.round(scale) : value;
}

export const exactNumber: Operator = {
  name: 'exact_number',
  compute: ([text], { type }, loop) =>
    type.kind === 'decimal' ? `${loop.ref(exactDecimal)}(${text}, ${type.scale})` : `${loop.ref(exactLong)}(${text})`,
};

/** Hive reads a constant as the type of the float, or the char column, that it is compared with. */
function adaptedType(operand: Expression, subject: Expression): HiveType {
  if (operand.kind !== 'constant') return operand.type;
  if (operand.type.kind === 'double' && subject.type.kind === 'float' && subject.kind !== 'constant')
    return subject.type;
  if (typeof operand.value !== 'string') return operand.type;
  if (subject.type.kind === 'float') return subject.type;
  const length = Math.max(1, characterCount(operand.value));
  return subject.kind !== 'constant' && subject.type.kind === 'char' && length <= 255
    ? charType('char', length)
    : operand.type;
}

/** Converts operands to the one type in which they are compared. */
export function comparable(args: readonly Expression[], site: Site): Expression[] {
  const { context } = site.environment;
  const subject = args.find((arg) => arg.kind !== 'constant') ?? args.find((arg) => !isTextType(arg.type)) ?? args[0];
  const types = args.map((arg) => adaptedType(arg, subject));
  const others = commonTypeOfAll(
    types.filter((type) => !isTextType(type)),
    comparisonType,
  );
  // Hive compares these with texts as doubles, which would make different ids equal.
  if (others?.kind === 'bigint' || (others?.kind === 'decimal' && others.precision > DOUBLE_DIGITS)) {
    const type = others.kind === 'bigint' ? BIGINT : others;
    if (types.some(isTextType)) {
      const difference = `Hive refuses to compare a text with a ${type.kind}, or does it as doubles. skep compares exactly.`;
      site.environment.pointOut?.(difference, site.at);
    }
    return args.map((arg) =>
      isTextType(arg.type) ? operation('exact_number', [arg], type) : castTo(arg, type, context),
    );
  }
  const fallback = types.every((type) => isPrimitiveType(type) && canCast(type, DOUBLE)) ? DOUBLE : undefined;
  const type = commonTypeOfAll(types, comparisonType) ?? fallback;
  if (type === undefined) throw wrongTypes(args.slice(0, 3), site);
  if (types.some((from) => isStrictlyRefused(from, type, site.environment))) {
    throw wrongTypes(args.slice(0, 3), site, "Write a time as a text, such as '2024-05-16'.");
  }
  return args.map((arg) => castTo(arg, type, context));
}
