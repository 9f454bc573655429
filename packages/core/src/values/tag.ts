/**
 * Marks our value classes. The ESM and CommonJS copies of this package can meet in one process, so a value is told by
 * this shared symbol and not by its prototype.
 */
export const TAG: unique symbol = Symbol.for('skep.tag');

export type Tag = 'decimal' | 'date' | 'timestamp' | 'timestamptz' | 'interval_year_month' | 'interval_day_time';

export function tagOf(value: unknown): Tag | undefined {
  return (value as { readonly [TAG]?: Tag } | null | undefined)?.[TAG];
}

/** The base of the immutable value classes. */
export abstract class TaggedValue {
  abstract get [TAG](): Tag;

  abstract toString(): string;

  toJSON(): string {
    return this.toString();
  }

  static [Symbol.hasInstance](this: { readonly prototype: TaggedValue }, value: unknown): boolean {
    const tag = tagOf(value);
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass on the right of `instanceof`.
    return tag !== undefined && tag === (this.prototype[TAG] ?? tag);
  }
}
