// How json_read converts a scalar: by the Jackson library's rules, which are not those of CAST.

import {
  type CastContext,
  caster,
  Decimal,
  doubleToBigint,
  doubleToInt,
  encodeUtf8,
  HiveDate,
  INTEGER_BITS,
  type IntegerKind,
  javaTrim,
  type PrimitiveType,
  parseDouble,
  STRING,
} from '@skep/core';
import { isWholeNumeral } from '../json/scalars.js';
import { type JsonScalar, Numeral } from '../json/tree.js';
import { fromBase64 } from './base64.js';
import type { Decoder } from './decoder.js';

const DATE_AND_TIME = /^\s*\d+-\d+-\d+[ T]\d+:\d+:\d+(?:\.\d+)?\s*$/;

/** A fraction is spelled as a Java BigDecimal with no zeros at its end: `100.0` is `1E+2`. */
function asText(json: JsonScalar): string {
  if (!(json instanceof Numeral)) return String(json);
  if (isWholeNumeral(json.text)) return json.text === '-0' ? '0' : json.text;
  const value = Decimal.of(json.text).trimmed();
  const digits = value.abs().unscaled.toString();
  const exponent = digits.length - 1 - value.scale;
  if (value.sign === 0 || (exponent >= -6 && !digits.endsWith('0'))) return value.toString();
  const fraction = digits.slice(1, digits.split('').findLastIndex((digit) => digit !== '0') + 1);
  return `${value.sign < 0 ? '-' : ''}${digits[0]}${fraction && `.${fraction}`}E${exponent < 0 ? '' : '+'}${exponent}`;
}

function asDouble(json: JsonScalar): number {
  if (typeof json === 'string') return parseDouble(json) ?? 0;
  return Number(json instanceof Numeral ? json.text : json);
}

/** A number that is too large wraps. In a string, it gives 0 if it is whole and the nearest value if not. */
function asInteger(json: JsonScalar, bits: 32 | 64): bigint {
  if (json instanceof Numeral) return BigInt.asIntN(bits, Decimal.of(json.text).toBigInt());
  if (typeof json === 'string' && /^[+-]?\d+$/.test(javaTrim(json))) {
    const value = BigInt(javaTrim(json));
    return BigInt.asIntN(bits, value) === value ? value : 0n;
  }
  return bits === 64 ? doubleToBigint(asDouble(json)) : BigInt(doubleToInt(asDouble(json)));
}

function asBoolean(json: JsonScalar): boolean {
  if (json instanceof Numeral) return json.text !== '0' && json.text !== '-0';
  return typeof json === 'boolean' ? json : javaTrim(json).toLowerCase() !== 'false';
}

function smallInteger(kind: IntegerKind): Decoder<JsonScalar> {
  return (json) => Number(BigInt.asIntN(INTEGER_BITS[kind], asInteger(json, 32)));
}

export function hiveScalar(type: PrimitiveType, context: CastContext): Decoder<JsonScalar> {
  const cast = caster(STRING, type, context) as Decoder<string>;
  switch (type.kind) {
    case 'boolean':
      return asBoolean;
    case 'tinyint':
    case 'smallint':
    case 'int':
      return smallInteger(type.kind);
    case 'bigint':
      return (json) => asInteger(json, 64);
    case 'float':
    case 'double':
      return asDouble;
    case 'binary':
      return (json) => (typeof json === 'string' ? fromBase64(json) : null) ?? encodeUtf8(asText(json));
    case 'date':
      return (json) => HiveDate.of(asText(json));
    case 'timestamp':
    case 'timestamptz':
      return (json) => (typeof json === 'string' && DATE_AND_TIME.test(json) ? cast(json) : null);
    default:
      return (json) => cast(asText(json));
  }
}
