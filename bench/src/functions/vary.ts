import {
  type ArrayValue,
  Decimal,
  HiveDate,
  type HiveType,
  type MapValue,
  type StructValue,
  type Timestamp,
  type Value,
} from '@skep/core';
import type { Random } from '../random.js';

const ALPHABETS = ['0123456789', 'abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const DAYS = 365;

function varyText(text: string, random: Random): string {
  const [date] = /^\d{4}-\d\d-\d\d/.exec(text) ?? [];
  if (date !== undefined) return HiveDate.of(date).plusDays(-random.below(DAYS)) + text.slice(date.length);
  const places = [...text.matchAll(/[a-z\d]/gi)].map(({ index }) => index);
  if (places.length === 0) return text + random.below(1000);
  const units = text.split('');
  for (const place of [random.pick(places), random.pick(places)]) {
    const alphabet = ALPHABETS.find((letters) => letters.includes(units[place])) as string;
    units[place] = alphabet[random.below(alphabet.length)];
  }
  return units.join('');
}

function varyInteger(value: number, random: Random): number {
  return Math.trunc(value * random.fraction()) + random.below(16);
}

/** Another value of the same type and much the same shape. */
export function vary(value: Value, type: HiveType, random: Random): Value {
  if (value === null) return null;
  switch (type.kind) {
    case 'string':
      return varyText(value as string, random);
    case 'int':
      return varyInteger(value as number, random);
    case 'bigint':
      return BigInt(varyInteger(Number(value), random));
    case 'double':
      return ((value as number) || 1) * random.fraction();
    case 'decimal':
      return new Decimal(BigInt(random.below(Number((value as Decimal).unscaled))), (value as Decimal).scale);
    case 'boolean':
      return random.chance(0.5);
    case 'date':
      return (value as HiveDate).plusDays(-random.below(DAYS));
    case 'timestamp':
      return (value as Timestamp).plus(-random.below(DAYS * 86_400));
    case 'binary':
      return (value as Uint8Array).map((byte) => (random.chance(0.5) ? byte : random.below(256)));
    case 'array':
      return (value as ArrayValue).map((item) => vary(item, type.element, random));
    case 'map':
      return new Map([...(value as MapValue)].map(([key, item]) => [key, vary(item, type.value, random)]));
    case 'struct':
      return Object.fromEntries(
        type.fields.map(({ name, type }) => [name, vary((value as StructValue)[name], type, random)]),
      );
    default:
      return value;
  }
}
