import { isUtf8 } from 'node:buffer';
import { keep, type Value } from '@skep/core';
import { NULL_PLACE, Utf8Texts, type Vector } from '../vectors.js';
import { type Convert, decodeText } from './leaf-values.js';
import type { Page, Spans } from './pages.js';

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

/** A cursor over one column chunk: each of its entries is a value or a NULL, with the levels that place it. */
export class Leaf {
  private dictionary: Values = [];
  private definitions: ArrayLike<number> = [];
  private repetitions: ArrayLike<number> = [];
  private values: Values = [];
  /** Where the page's values are in `values`, if that is the dictionary. */
  private indexes: ArrayLike<number> | undefined;
  private texts: Utf8Texts | undefined;
  private hasMisfits = false;
  private entries = 0;
  private entry = 0;
  private value = 0;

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
    return this.defined === 0 ? 0 : this.definitions[this.entry];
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

  /** For a column that is in a list or a struct. */
  take(): Value {
    this.entriesInPage();
    const place = this.nextPlace();
    return place === NULL_PLACE ? null : (this.values[place] as Value);
  }

  /** For any other. They must all be in one page. */
  takeMany(count: number, places: Int32Array): Vector {
    for (let row = 0; row < count; row++) places[row] = this.nextPlace();
    return { places, values: this.values, texts: this.texts };
  }

  private nextPlace(): number {
    const entry = this.entry++;
    if (this.defined > 0 && this.definitions[entry] < this.defined) return NULL_PLACE;
    const place = this.indexes === undefined ? this.value++ : this.indexes[this.value++];
    if (this.indexes !== undefined && !(place < this.dictionary.length)) {
      throw new Error('a value is not in its dictionary');
    }
    if (!this.hasMisfits || this.texts !== undefined || this.values[place] !== undefined) return place;
    this.misfit();
    return NULL_PLACE;
  }

  private converted(physical: ArrayLike<unknown>): Values {
    const { convert } = this;
    if (convert === keep) return physical as Values;
    const values = new Array<Value | undefined>(physical.length);
    for (let i = 0; i < values.length; i++) values[i] = convert(physical[i] as never);
    this.hasMisfits ||= values.includes(undefined);
    return values;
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

  private load(page: Exclude<Page, { kind: 'dictionary' }>): void {
    this.indexes = this.texts = undefined;
    if (page.kind === 'indexes') {
      this.values = this.dictionary;
      this.indexes = page.values as ArrayLike<number>;
    } else if (page.kind !== 'spans') this.values = this.converted(page.values);
    else if (this.convert === decodeText && isUtf8(page.bytes)) this.texts = new Utf8Texts(page.bytes, page.bounds);
    else this.values = this.converted(arraysOf(page));
    const count = page.kind === 'spans' ? page.bounds.length / 2 : page.values.length;
    this.definitions = page.definitions;
    this.repetitions = page.repetitions;
    this.entries = this.defined === 0 ? count : page.definitions.length;
    this.entry = this.value = 0;
  }
}
