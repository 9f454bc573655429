import {
  BIGINT,
  BOOLEAN,
  type CastContext,
  caster,
  Decimal,
  DOUBLE,
  decimalType,
  type HiveType,
  INT,
  MAX_DECIMAL_PRECISION,
  SMALLINT,
  STRING,
  TINYINT,
  typeOfValue,
  VOID,
} from '@skep/core';
import { SkepError } from '../errors.js';
import type { Literal } from '../parse/expression-syntax.js';
import { type Constant, constant } from '../plan/expression.js';

const SUFFIX_TYPES: Readonly<Record<string, HiveType>> = { y: TINYINT, s: SMALLINT, l: BIGINT, d: DOUBLE };

function parsed(text: string, type: HiveType, context: CastContext): Constant | undefined {
  const value = caster(STRING, type, context)?.(text) ?? null;
  return value === null ? undefined : constant(value, type);
}

/** A decimal has just the digits that it needs: 1.50 is a decimal(2,1). */
function decimalLiteral(digits: string, context: CastContext): Constant | undefined {
  const value = Decimal.parse(digits)?.round(MAX_DECIMAL_PRECISION).trimmed();
  if (value === undefined || value.precision - value.scale > MAX_DECIMAL_PRECISION) return undefined;
  return parsed(digits, typeOfValue(value), context);
}

function numberLiteral(text: string, context: CastContext): Constant | undefined {
  const digits = text.replace(/(?:bd|[ysld])$/i, '');
  const suffix = text.slice(digits.length).toLowerCase();
  if (suffix === 'bd') return decimalLiteral(digits, context) ?? constant(null, decimalType(1, 0));
  if (suffix !== '') return parsed(digits, SUFFIX_TYPES[suffix], context);
  const integer = /^\d+$/.test(digits) ? (parsed(digits, INT, context) ?? parsed(digits, BIGINT, context)) : undefined;
  return (
    integer ?? (/e/i.test(digits) ? undefined : decimalLiteral(digits, context)) ?? parsed(digits, DOUBLE, context)
  );
}

export function bindLiteral({ form, text, at }: Literal, context: CastContext): Constant {
  if (form === 'null') return constant(null, VOID);
  if (form === 'boolean') return constant(text.toLowerCase() === 'true', BOOLEAN);
  if (form === 'string') return constant(text, STRING);
  const literal = form === 'number' ? numberLiteral(text, context) : parsed(text, { kind: form }, context);
  if (literal !== undefined) return literal;
  const expected = form === 'date' ? 'yyyy-MM-dd' : 'yyyy-MM-dd HH:mm:ss';
  throw new SkepError(
    form === 'number' ? `${text} is out of range for its type.` : `'${text}' is not a ${form} of the form ${expected}.`,
    at,
  );
}
