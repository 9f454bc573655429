export type IntegerKind = 'tinyint' | 'smallint' | 'int' | 'bigint';

/** The kinds whose type has no parameters. `void` is the type of a bare NULL. */
export type SimpleKind =
  | 'void'
  | 'boolean'
  | IntegerKind
  | 'float'
  | 'double'
  | 'string'
  | 'binary'
  | 'date'
  | 'timestamp'
  | 'timestamptz'
  | 'interval_year_month'
  | 'interval_day_time';

export interface SimpleType {
  readonly kind: SimpleKind;
}

export interface DecimalType {
  readonly kind: 'decimal';
  readonly precision: number;
  readonly scale: number;
}

export interface CharType {
  readonly kind: 'char' | 'varchar';
  readonly length: number;
}

export interface ArrayType {
  readonly kind: 'array';
  readonly element: HiveType;
}

export interface MapType {
  readonly kind: 'map';
  readonly key: HiveType;
  readonly value: HiveType;
}

/** A named type: a field of a struct, or a column of a table. */
export interface Field {
  readonly name: string;
  readonly type: HiveType;
}

export interface StructType {
  readonly kind: 'struct';
  readonly fields: readonly Field[];
}

export type PrimitiveType = SimpleType | DecimalType | CharType;

/** A Hive type. Plain data, so that it can be stored and sent to other threads. */
export type HiveType = PrimitiveType | ArrayType | MapType | StructType;

export const VOID: SimpleType = { kind: 'void' };
export const BOOLEAN: SimpleType = { kind: 'boolean' };
export const TINYINT: SimpleType = { kind: 'tinyint' };
export const SMALLINT: SimpleType = { kind: 'smallint' };
export const INT: SimpleType = { kind: 'int' };
export const BIGINT: SimpleType = { kind: 'bigint' };
export const FLOAT: SimpleType = { kind: 'float' };
export const DOUBLE: SimpleType = { kind: 'double' };
export const STRING: SimpleType = { kind: 'string' };
export const BINARY: SimpleType = { kind: 'binary' };
export const DATE: SimpleType = { kind: 'date' };
export const TIMESTAMP: SimpleType = { kind: 'timestamp' };
export const TIMESTAMPTZ: SimpleType = { kind: 'timestamptz' };
export const INTERVAL_YEAR_MONTH: SimpleType = { kind: 'interval_year_month' };
export const INTERVAL_DAY_TIME: SimpleType = { kind: 'interval_day_time' };

export const MAX_DECIMAL_PRECISION = 38;

/** What Hive takes when a value must become a decimal and nothing says which. */
export const SYSTEM_DECIMAL: DecimalType = { kind: 'decimal', precision: MAX_DECIMAL_PRECISION, scale: 18 };

export function decimalType(precision: number, scale: number): DecimalType {
  if (!(precision >= 1 && precision <= MAX_DECIMAL_PRECISION && scale >= 0 && scale <= precision)) {
    throw new RangeError(
      `decimal(${precision},${scale}) needs a precision of 1 to 38 and a scale no larger than that.`,
    );
  }
  return { kind: 'decimal', precision, scale };
}

export function charType(kind: CharType['kind'], length: number): CharType {
  const longest = kind === 'char' ? 255 : 65535;
  if (!(length >= 1 && length <= longest))
    throw new RangeError(`${kind}(${length}) needs a length of 1 to ${longest}.`);
  return { kind, length };
}

export function arrayType(element: HiveType): ArrayType {
  return { kind: 'array', element };
}

export function mapType(key: HiveType, value: HiveType): MapType {
  return { kind: 'map', key, value };
}

export function structType(fields: readonly Field[]): StructType {
  return { kind: 'struct', fields };
}

/** The type as Hive spells it, such as `map<string,decimal(10,2)>`. */
export function typeName(type: HiveType): string {
  switch (type.kind) {
    case 'decimal':
      return `decimal(${type.precision},${type.scale})`;
    case 'char':
    case 'varchar':
      return `${type.kind}(${type.length})`;
    case 'array':
      return `array<${typeName(type.element)}>`;
    case 'map':
      return `map<${typeName(type.key)},${typeName(type.value)}>`;
    case 'struct':
      return `struct<${type.fields.map((field) => `${field.name}:${typeName(field.type)}`).join(',')}>`;
    case 'timestamptz':
      return 'timestamp with local time zone';
    default:
      return type.kind;
  }
}

export function sameType(a: HiveType, b: HiveType): boolean {
  if (a === b) return true;
  if (a.kind === 'array' && b.kind === 'array') return sameType(a.element, b.element);
  if (a.kind === 'map' && b.kind === 'map') return sameType(a.key, b.key) && sameType(a.value, b.value);
  if (a.kind === 'struct' && b.kind === 'struct') {
    const sameField = ({ name, type }: Field, i: number): boolean =>
      name === b.fields[i].name && sameType(type, b.fields[i].type);
    return a.fields.length === b.fields.length && a.fields.every(sameField);
  }
  return a.kind === b.kind && typeName(a) === typeName(b);
}

export function isIntegerType(type: HiveType): boolean {
  return type.kind === 'int' || type.kind === 'bigint' || type.kind === 'smallint' || type.kind === 'tinyint';
}

export function isFloatingType(type: HiveType): boolean {
  return type.kind === 'double' || type.kind === 'float';
}

export function isNumericType(type: HiveType): boolean {
  return isIntegerType(type) || isFloatingType(type) || type.kind === 'decimal';
}

/** string, varchar or char. */
export function isTextType(type: HiveType): boolean {
  return type.kind === 'string' || type.kind === 'varchar' || type.kind === 'char';
}

/** date, timestamp, or timestamp with local time zone. */
export function isTemporalType(type: HiveType): boolean {
  return type.kind === 'date' || type.kind === 'timestamp' || type.kind === 'timestamptz';
}

export function isIntervalType(type: HiveType): boolean {
  return type.kind === 'interval_year_month' || type.kind === 'interval_day_time';
}

export function isPrimitiveType(type: HiveType): type is PrimitiveType {
  return type.kind !== 'array' && type.kind !== 'map' && type.kind !== 'struct';
}
