import { isUtf8 } from 'node:buffer';
import { keep, type Value } from '@skep/core';
import { inOrder, NULL_PLACE, Utf8Texts, type Vector, valueAt } from '../vectors.js';
import { type Convert, decodeText } from './leaf-values.js';
import type { DataPage, Page, Spans } from './page.js';

/** Undefined stands for a misfit. */
type Values = ArrayLike<Value | undefined>;

function arraysOf({ bytes, bounds }: Spans): Uint8Array[] {
  const { buffer, byteOffset } = bytes;
  const arrays: Uint8Array[] = [];
  for (let i = 0; i < bounds.length; i += 2) {
    arrays.push(new Uint8Array(buffer, byteOffset + bounds[i], bounds[i + 1] - bounds[i]));
  }
  return arrays;
}

/** Moves the first `count` places apart, to make room for the NULLs among them. */
function spreadOut(places: Int32Array, count: number, definitions: ArrayLike<number>, defined: number): void {
  let left = count;
  let entry = places.length - 1;
  for (; entry >= 0 && definitions[entry] <= defined; entry--) {
    places[entry] = definitions[entry] < defined ? NULL_PLACE : places[--left];
  }
  if (entry >= 0 || left !== 0) throw new Error('the NULLs of a page do not fit its values');
}

/** A cursor over one column chunk: each of its entries is a value or a NULL, with the levels that place it. */
export class Leaf {
  private dictionary: Values = [];
  private definitions: ArrayLike<number> = [];
  private repetitions: ArrayLike<number> = [];
  /** The current page, with a place for each of its entries. */
  private page: Vector = { places: new Int32Array(0), values: [], texts: undefined };
  private hasMisfits = false;
  private entries = 0;
  private entry = 0;

  constructor(
    private readonly pages: Iterator<Page>,
    /** The definition level of an entry that is not NULL. */
    private readonly defined: number,
    private readonly convert: Convert,
    private readonly misfit: () => void,
  ) {}

  /** The definition level of the next entry. */
  definition(): number {
    this.entriesInPage();
    return this.definitions.length === 0 ? this.defined : this.definitions[this.entry];
  }

  /** The repetition level of the next entry, or 0 if there is none. */
  repetition(): number {
    return this.entry < this.entries || this.advance() ? this.repetitions[this.entry] : 0;
  }

  /** How many are left of the page that holds the next. */
  entriesInPage(): number {
    if (this.entry === this.entries && !this.advance()) throw new Error('a column has too few values');
    return this.entries - this.entry;
  }

  take(): Value {
    this.entriesInPage();
    return valueAt(this.page, this.entry++);
  }

  /** They must all be in one page. */
  takeMany(count: number): Vector {
    const { places, values, texts } = this.page;
    this.entry += count;
    return { places: places.subarray(this.entry - count, this.entry), values, texts };
  }

  expectEnd(): void {
    if (this.advance()) throw new Error('a column has too many values');
  }

  /** Whether there is another entry. If so, its page is loaded. */
  private advance(): boolean {
    while (this.entry === this.entries) {
      const { done, value: page } = this.pages.next();
      if (done) return false;
      if (page.kind === 'dictionary') this.dictionary = this.converted(page.values);
      else this.load(page);
    }
    return true;
  }

  private load(page: DataPage): void {
    const count = page.kind === 'spans' ? page.bounds.length / 2 : page.values.length;
    this.definitions = page.definitions;
    this.repetitions = page.repetitions;
    this.entries = page.definitions.length || count;
    this.entry = 0;
    const places = page.kind === 'indexes' ? this.placesIn(page.values as ArrayLike<number>) : inOrder(this.entries);
    if (page.definitions.length > 0) spreadOut(places, count, page.definitions, this.defined);
    if (page.kind === 'spans' && this.convert === decodeText && isUtf8(page.bytes)) {
      this.page = { places, values: [], texts: new Utf8Texts(page.bytes, page.bounds) };
      return;
    }
    const values =
      page.kind === 'indexes' ? this.dictionary : this.converted(page.kind === 'spans' ? arraysOf(page) : page.values);
    if (this.hasMisfits) this.dropMisfits(places, values);
    this.page = { places, values, texts: undefined };
  }

  private placesIn(indexes: ArrayLike<number>): Int32Array {
    const isReady = indexes instanceof Int32Array && indexes.length === this.entries;
    const places = isReady ? indexes : new Int32Array(this.entries);
    if (!isReady) places.set(indexes);
    const size = this.dictionary.length;
    for (let i = 0, { length } = indexes; i < length; i++) {
      if (places[i] >>> 0 >= size) throw new Error('a value is not in its dictionary');
    }
    return places;
  }

  private converted(physical: ArrayLike<unknown>): Values {
    const { convert } = this;
    if (convert === keep) return physical as Values;
    const values = new Array<Value | undefined>(physical.length);
    for (let i = 0; i < values.length; i++) values[i] = convert(physical[i] as never);
    this.hasMisfits ||= values.includes(undefined);
    return values;
  }

  private dropMisfits(places: Int32Array, values: Values): void {
    for (const [entry, place] of places.entries()) {
      if (place === NULL_PLACE || values[place] !== undefined) continue;
      places[entry] = NULL_PLACE;
      this.misfit();
    }
  }
}
