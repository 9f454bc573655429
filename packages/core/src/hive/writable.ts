import { formatter } from '../convert/format.js';
import { type PrimitiveType, SYSTEM_DECIMAL } from '../types/hive-type.js';
import { comparator } from '../values/compare.js';
import type { PrimitiveValue } from '../values/value.js';

export type WritableKind = Exclude<PrimitiveType['kind'], 'void' | 'char' | 'varchar'>;

/** Shared by every copy of this package, so that `instanceof` holds across them. */
const WRITABLE: unique symbol = Symbol.for('skep.writable');

export function isWritable(value: unknown): value is Writable {
  return typeof value === 'object' && value !== null && WRITABLE in value;
}

function isOfKind(this: { readonly prototype: Writable }, value: unknown): boolean {
  return isWritable(value) && value.kind === (this.prototype.kind ?? value.kind);
}

export function typeOfKind(kind: WritableKind): PrimitiveType {
  return kind === 'decimal' ? SYSTEM_DECIMAL : { kind };
}

/** Hadoop's box for one value. A function may keep or change those it is given, and return the same one each time. */
export abstract class Writable<V extends PrimitiveValue = PrimitiveValue> {
  static readonly [Symbol.hasInstance]: (value: unknown) => boolean = isOfKind;

  // Declared only: a class field would be defined anew, and slowly, for each of the many subclasses.
  declare protected value: V;

  constructor(value: V) {
    this.value = value;
  }

  abstract get kind(): WritableKind;

  get [WRITABLE](): true {
    return true;
  }

  get(): V {
    return this.value;
  }

  set(value: V): void {
    this.value = value;
  }

  compareTo(other: this): number {
    return comparator(typeOfKind(this.kind))(this.value, other.value);
  }

  equals(other: unknown): boolean {
    return isWritable(other) && other.kind === this.kind && this.compareTo(other as this) === 0;
  }

  toString(): string {
    return formatter(typeOfKind(this.kind))(this.value);
  }
}
