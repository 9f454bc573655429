import type { PrimitiveType } from '../types/hive-type.js';
import type { PrimitiveValue } from '../values/value.js';
import { isWritable, type Writable } from './writable.js';
import * as writables from './writables.js';

export type WritableClass<W extends Writable = Writable> = (new (value: never) => W) & { readonly prototype: W };

export const WRITABLE_CLASSES: readonly WritableClass[] = Object.values(writables);

/** Puts values of a type into fresh Writables. */
export function boxer({ kind }: PrimitiveType): (value: PrimitiveValue) => Writable {
  // A bare NULL has no value to box, so any class will do for void.
  const Box = WRITABLE_CLASSES.find(({ prototype }) => prototype.kind === kind) ?? writables.Text;
  return (value) => new Box(value as never);
}

/** The value in a Writable. Anything else is left as it is. */
export function unbox(object: unknown): unknown {
  return isWritable(object) ? object.get() : object;
}
