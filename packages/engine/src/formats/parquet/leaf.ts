import { keep, type Value } from '@skep/core';
import type { Row } from '../../rows.js';
import type { Convert } from './leaf-values.js';
import type { Page } from './pages.js';

type Values = ArrayLike<Value | undefined>;

/** A cursor over one column chunk: each of its entries is a value or a NULL, with the levels that place it. */
export class Leaf {
  private dictionary: Values = [];
  private definitions: ArrayLike<number> = [];
  private repetitions: ArrayLike<number> = [];
  /** Undefined stands for a misfit. */
  private values: Values = [];
  private entries = 0;
  private entry = 0;
  private value = 0;

  constructor(
    private readonly pages: Iterator<Page>,
    /** The definition level of an entry that is not NULL. */
    private readonly defined: number,
    private readonly convert: Convert,
    private readonly misfit: () => null,
  ) {}

  private converted(physical: ArrayLike<unknown>): Values {
    const { convert } = this;
    if (convert === keep) return physical as Values;
    const values = new Array<Value | undefined>(physical.length);
    for (let i = 0; i < values.length; i++) values[i] = convert(physical[i] as never);
    return values;
  }

  private lookedUp(indexes: ArrayLike<number>): Values {
    const { dictionary } = this;
    const values = new Array<Value | undefined>(indexes.length);
    for (let i = 0; i < values.length; i++) {
      if (!(indexes[i] < dictionary.length)) throw new Error('a value is not in its dictionary');
      values[i] = dictionary[indexes[i]];
    }
    return values;
  }

  /** Whether there is another entry. If so, its page is loaded. */
  private advance(): boolean {
    while (this.entry === this.entries) {
      const { done, value: page } = this.pages.next();
      if (done) return false;
      if (page.kind === 'dictionary') {
        this.dictionary = this.converted(page.values);
        continue;
      }
      this.values =
        page.kind === 'indexes' ? this.lookedUp(page.values as ArrayLike<number>) : this.converted(page.values);
      this.definitions = page.definitions;
      this.repetitions = page.repetitions;
      this.entries = this.defined === 0 ? this.values.length : page.definitions.length;
      this.entry = this.value = 0;
    }
    return true;
  }

  private require(): void {
    if (this.entry === this.entries && !this.advance()) throw new Error('a column has too few values');
  }

  /** The definition level of the next entry. */
  definition(): number {
    this.require();
    return this.defined === 0 ? 0 : this.definitions[this.entry];
  }

  /** The repetition level of the next entry, or 0 if there is none. */
  repetition(): number {
    return this.entry < this.entries || this.advance() ? this.repetitions[this.entry] : 0;
  }

  take(): Value {
    const isNull = this.definition() < this.defined;
    this.entry++;
    if (isNull) return null;
    const value = this.values[this.value++];
    return value === undefined ? this.misfit() : value;
  }

  /** `take` for a column that is in no list or struct, as one loop over each page. */
  fill(rows: readonly Row[], slot: number): void {
    for (let row = 0; row < rows.length; ) {
      this.require();
      const { values, definitions } = this;
      const hasNulls = values.length < this.entries;
      const end = Math.min(this.entries, this.entry + rows.length - row);
      let next = this.value;
      for (let entry = this.entry; entry < end; entry++, row++) {
        if (hasNulls && definitions[entry] === 0) continue;
        const value = values[next++];
        rows[row][slot] = value === undefined ? this.misfit() : value;
      }
      this.entry = end;
      this.value = next;
    }
  }
}
