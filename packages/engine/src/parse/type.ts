import { arrayType, charType, decimalType, type Field, type HiveType, mapType, structType } from '@skep/core';
import { SkepError, type Span } from '../errors.js';
import { type TokenCursor, toName } from './cursor.js';
import { checkNesting } from './limits.js';
import { unsupported } from './syntax-error.js';

// A longer phrase stands before the shorter one that it begins with.
const SIMPLE_TYPES = {
  string: 'string',
  int: 'int',
  integer: 'int',
  bigint: 'bigint',
  smallint: 'smallint',
  tinyint: 'tinyint',
  boolean: 'boolean',
  float: 'float',
  real: 'float',
  'double precision': 'double',
  double: 'double',
  binary: 'binary',
  date: 'date',
  'timestamp with local time zone': 'timestamptz',
  timestamplocaltz: 'timestamptz',
  timestamp: 'timestamp',
  interval_year_month: 'interval_year_month',
  interval_day_time: 'interval_day_time',
} as const;

const SIMPLE_PHRASES = Object.keys(SIMPLE_TYPES) as (keyof typeof SIMPLE_TYPES)[];

export function readType(cursor: TokenCursor, depth = 0): HiveType {
  const simple = cursor.acceptOneOf(...SIMPLE_PHRASES);
  if (simple) return { kind: SIMPLE_TYPES[simple] };
  if (cursor.atEnd) throw cursor.expected('a type');

  const { at } = cursor;
  checkNesting(depth, at);
  const readInner = (): HiveType => readType(cursor, depth + 1);
  if (cursor.acceptOneOf('decimal', 'numeric', 'dec')) return readDecimal(cursor, at);
  const text = cursor.acceptOneOf('varchar', 'char');
  if (text) {
    if (!cursor.is('(')) throw cursor.expected(`a length, as in ${text.toUpperCase()}(20)`);
    const length = cursor.parenthesised(() => cursor.integer());
    return checked(() => charType(text, length), cursor.spanFrom(at));
  }
  if (cursor.accept('array')) return angled(cursor, () => arrayType(readInner()));
  if (cursor.accept('map')) return angled(cursor, () => readMap(cursor, readInner));
  if (cursor.accept('struct')) return angled(cursor, () => readStruct(cursor, readInner));
  if (cursor.is('uniontype')) throw unsupported('UNIONTYPE', at, 'Use a STRUCT with a field for each alternative.');
  if (cursor.is('datetime')) throw unsupported('DATETIME', at, 'Use TIMESTAMP.');
  throw cursor.expected('a type');
}

function readDecimal(cursor: TokenCursor, at: Span): HiveType {
  const [precision, scale] = cursor.is('(')
    ? cursor.parenthesised(() => [cursor.integer(), cursor.accept(',') ? cursor.integer() : 0])
    : [10, 0];
  return checked(() => decimalType(precision, scale), cursor.spanFrom(at));
}

function readMap(cursor: TokenCursor, readInner: () => HiveType): HiveType {
  const start = cursor.peek()?.at;
  const key = readInner();
  if (key.kind === 'array' || key.kind === 'map' || key.kind === 'struct') {
    throw new SkepError(`A map's key must be of a primitive type, not ${key.kind}.`, start);
  }
  cursor.expect(',');
  return mapType(key, readInner());
}

function readStruct(cursor: TokenCursor, readInner: () => HiveType): HiveType {
  const seen = new Set<string>();
  const readField = (): Field => {
    // The colon leaves no doubt, so a keyword will do as a field's name.
    const name = cursor.peek()?.kind === 'word' ? toName(cursor.next()) : cursor.name('a field name');
    if (seen.has(name.text)) throw new SkepError(`This struct has two fields named "${name.written}".`, name.at);
    seen.add(name.text);
    cursor.expect(':');
    const type = readInner();
    if (cursor.accept('comment')) cursor.string();
    return { name: name.text, type };
  };
  return structType(cursor.commaList(readField));
}

function angled(cursor: TokenCursor, read: () => HiveType): HiveType {
  cursor.expect('<');
  const type = read();
  cursor.expect('>');
  return type;
}

/** Core refuses a length or precision that is out of range, but does not know where it was written. */
function checked(make: () => HiveType, at: Span): HiveType {
  try {
    return make();
  } catch (error) {
    throw error instanceof RangeError ? new SkepError(error.message, at) : error;
  }
}
