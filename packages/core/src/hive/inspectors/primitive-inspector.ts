import { asDecimalType } from '../../convert/implicit.js';
import type { PrimitiveType } from '../../types/hive-type.js';
import type { PrimitiveValue, Value } from '../../values/value.js';
import { boxer, unbox } from '../boxing.js';
import type { Writable } from '../writable.js';
import { Category, type HiveObject, ObjectInspector } from './inspector.js';

export const CATEGORY_OF_KIND = {
  void: 'VOID',
  boolean: 'BOOLEAN',
  tinyint: 'BYTE',
  smallint: 'SHORT',
  int: 'INT',
  bigint: 'LONG',
  float: 'FLOAT',
  double: 'DOUBLE',
  decimal: 'DECIMAL',
  string: 'STRING',
  char: 'CHAR',
  varchar: 'VARCHAR',
  binary: 'BINARY',
  date: 'DATE',
  timestamp: 'TIMESTAMP',
  timestamptz: 'TIMESTAMPLOCALTZ',
  interval_year_month: 'INTERVAL_YEAR_MONTH',
  interval_day_time: 'INTERVAL_DAY_TIME',
} as const satisfies Record<PrimitiveType['kind'], string>;

export type PrimitiveCategory = (typeof CATEGORY_OF_KIND)[PrimitiveType['kind']];
export const PrimitiveCategory = Object.fromEntries(Object.values(CATEGORY_OF_KIND).map((name) => [name, name])) as {
  readonly [Name in PrimitiveCategory]: Name;
};

/** Reads both forms of a primitive, the plain value `V` and the Writable `W`, whichever it prefers to make. */
export class PrimitiveObjectInspector<
  V extends PrimitiveValue = PrimitiveValue,
  W extends Writable = Writable,
  Held extends HiveObject = HiveObject,
> extends ObjectInspector<Held> {
  static readonly PrimitiveCategory = PrimitiveCategory;
  static override readonly kind: typeof ObjectInspector.kind = 'primitive';

  private readonly box: (value: PrimitiveValue) => Writable;

  constructor(
    readonly type: PrimitiveType,
    private readonly isWritable: boolean,
  ) {
    super();
    this.box = boxer(type);
  }

  getCategory(): Category {
    return Category.PRIMITIVE;
  }

  getPrimitiveCategory(): PrimitiveCategory {
    return CATEGORY_OF_KIND[this.type.kind];
  }

  getTypeInfo(): this {
    return this;
  }

  preferWritable(): boolean {
    return this.isWritable;
  }

  precision(): number {
    return asDecimalType(this.type).precision;
  }

  scale(): number {
    return asDecimalType(this.type).scale;
  }

  getPrimitiveJavaObject(object: unknown): V | null {
    return this.toValue(object) as V | null;
  }

  getPrimitiveWritableObject(object: unknown): W | null {
    const value = this.getPrimitiveJavaObject(object);
    return value === null ? null : (this.box(value) as W);
  }

  /** For an object that is not NULL. */
  get(object: unknown): V {
    const value = this.getPrimitiveJavaObject(object);
    if (value === null)
      throw new TypeError('get() was given NULL. Test for it first, or use getPrimitiveJavaObject().');
    return value;
  }

  copyObject(object: unknown): V | W | null {
    return this.fromValue(this.toValue(object));
  }

  toValue(object: unknown): Value {
    return unshared(unbox(object) ?? null);
  }

  fromValue(value: Value): V | W | null {
    if (value === null) return null;
    return (this.isWritable ? this.box(value as V) : unshared(value)) as V | W;
  }
}

/** Bytes are the only primitive that can be changed in place. */
function unshared(value: unknown): Value {
  return value instanceof Uint8Array ? new Uint8Array(value) : (value as Value);
}
