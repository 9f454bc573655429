import type { Long } from '../../operators/long.js';
import { resized } from '../../resized.js';
import { NOT_FOUND } from './key-table.js';

const LIMIT = 2 ** 22;

/** A text that is compared with a bigint has that type too, and may have a fraction. */
function isIndex(key: Long | null): key is number {
  return typeof key === 'number' && (key | 0) === key && key >= 0;
}

/** A shortcut past a hash table for keys that are small whole numbers, as ids and codes often are. */
export class SmallIntegers {
  /** Each key's id plus one. */
  private ids = new Int32Array(0);
  private dictionary: unknown;

  /** Where the keys are places in a dictionary, they mean nothing in another. */
  use(dictionary: unknown): void {
    if (dictionary !== this.dictionary) this.clear();
    this.dictionary = dictionary;
  }

  /** NOT_FOUND says only that the hash table must be asked. */
  get(key: Long | null): number {
    const { ids } = this;
    return isIndex(key) && key < ids.length ? ids[key] - 1 : NOT_FOUND;
  }

  set(key: Long | null, id: number): void {
    if (!isIndex(key) || key >= LIMIT) return;
    if (key >= this.ids.length) this.ids = resized(this.ids, 2 ** (32 - Math.clz32(key)));
    this.ids[key] = id + 1;
  }

  clear(): void {
    this.ids = new Int32Array(0);
  }
}
