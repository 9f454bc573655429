import {
  formatter,
  type HiveType,
  INTEGER_BITS,
  type IntegerKind,
  isFloatingType,
  isIntegerType,
  javaHasher,
  type PrimitiveValue,
  typeName,
} from '@skep/core';
import { countCharacters, offsetFromStart } from '../positions.js';
import { formatFloating, formatInteger } from './numbers.js';
import { formatError, parseFormat, type Specifier } from './specifier.js';

type Values = readonly (PrimitiveValue | null)[];

function spacedHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' ');
}

function character(code: number, { source }: Specifier): string {
  if (code < 0 || code > 0x10ffff) throw formatError(source, `${code} is not the code of a character`);
  return String.fromCodePoint(code);
}

/** Shows values that are not NULL. Like Java, it objects to a type only when a value of it comes. */
function converter(specifier: Specifier, type: HiveType): (value: never) => string {
  const { conversion } = specifier;
  if (conversion === 's') return type.kind === 'binary' ? spacedHex : formatter(type);
  if (conversion === 'b') return (value: unknown) => `${value !== false}`;
  if (conversion === 'h') {
    const hash = javaHasher(type);
    return (value: PrimitiveValue) => (hash(value) >>> 0).toString(16);
  }
  if (isIntegerType(type)) {
    const bits = INTEGER_BITS[type.kind as IntegerKind];
    if ('dox'.includes(conversion)) return (value: number | bigint) => formatInteger(value, bits, specifier);
    if (conversion === 'c' && bits < 64) return (code: number) => character(code, specifier);
  }
  const floating = 'efga'.includes(conversion);
  if (floating && isFloatingType(type)) return (value: number) => formatFloating(value, specifier);
  return () => {
    throw formatError(specifier.source, `it got ${typeName(type)}. Try CAST(... AS ${floating ? 'DOUBLE' : 'INT'})`);
  };
}

function padded(text: string, { width, flags }: Specifier): string {
  const missing = width === 0 ? 0 : width - countCharacters(text);
  if (missing <= 0) return text;
  return flags.includes('-') ? text + ' '.repeat(missing) : ' '.repeat(missing) + text;
}

function compilePart(part: string | Specifier, types: readonly HiveType[]): (values: Values) => string {
  if (typeof part === 'string') return () => part;
  const { argument, conversion, precision, upperCase } = part;
  if (argument < 0) return () => padded(conversion === 'n' ? '\n' : '%', part);
  if (argument >= types.length) throw formatError(part.source, 'there is no argument for it');
  const convert = converter(part, types[argument]);
  const isText = 'sbh'.includes(conversion);
  return (values) => {
    const value = values[argument];
    let text = value !== null ? convert(value as never) : conversion === 'b' ? 'false' : 'null';
    if (precision !== undefined && (isText || value === null)) text = text.slice(0, offsetFromStart(text, precision));
    return padded(upperCase ? text.toUpperCase() : text, part);
  };
}

/** Java's String.format, for arguments of these types. */
export function compileFormat(format: string, types: readonly HiveType[]): (values: Values) => string {
  const parts = parseFormat(format).map((part) => compilePart(part, types));
  return (values) => {
    let text = '';
    for (const part of parts) text += part(values);
    return text;
  };
}
