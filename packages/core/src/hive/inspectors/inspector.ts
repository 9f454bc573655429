import { type HiveType, isPrimitiveType, typeName } from '../../types/hive-type.js';
import type { PrimitiveValue, Value } from '../../values/value.js';
import type { Writable } from '../writable.js';

/** Java's `Object`, as far as an inspector can read it. */
export type HiveObject =
  | PrimitiveValue
  | Writable
  | readonly (HiveObject | null)[]
  | ReadonlyMap<HiveObject | null, HiveObject | null>
  | { readonly [field: string]: HiveObject | null };

export const Category = { PRIMITIVE: 'PRIMITIVE', LIST: 'LIST', MAP: 'MAP', STRUCT: 'STRUCT' } as const;
export type Category = keyof typeof Category;

/** Shared by every copy of this package, so that `instanceof` holds across them. */
const INSPECTOR: unique symbol = Symbol.for('skep.inspector');

function isOfKind(this: typeof ObjectInspector, value: unknown): boolean {
  if (typeof value !== 'object' || value === null || !(INSPECTOR in value)) return false;
  const { type } = value as ObjectInspector;
  if (this.kind === 'constant') return 'getWritableConstantValue' in value;
  return this.kind === 'any' || this.kind === type.kind || (this.kind === 'primitive' && isPrimitiveType(type));
}

/** A Hive type, and the way to read objects of that type. `Held` is what a function that declares it must return. */
export abstract class ObjectInspector<Held extends HiveObject = HiveObject> {
  static readonly Category = Category;
  /** Which inspectors count as instances of the class. */
  static readonly kind: HiveType['kind'] | 'any' | 'primitive' | 'constant' = 'any';
  static readonly [Symbol.hasInstance]: (value: unknown) => boolean = isOfKind;

  /** Never set: it carries `Held` for the compiler. */
  declare readonly held: Held;

  abstract readonly type: HiveType;

  get [INSPECTOR](): true {
    return true;
  }

  abstract getCategory(): Category;

  getTypeName(): string {
    return typeName(this.type);
  }

  /** Copies an object out into plain values. */
  abstract toValue(object: unknown): Value;

  /** A fresh object that holds the value. */
  abstract fromValue(value: Value): HiveObject | null;
}

/** The inspector of an argument that is the same for every row. It is also an instance of its type's class. */
export abstract class ConstantObjectInspector extends ObjectInspector {
  static override readonly kind = 'constant';

  abstract getWritableConstantValue(): HiveObject | null;
}

export function withConstant(inspector: ObjectInspector, value: Value): ConstantObjectInspector {
  return Object.assign(Object.create(inspector), { getWritableConstantValue: () => inspector.fromValue(value) });
}
