import { resized } from '../../resized.js';
import { WordWriter } from './words.js';

export const NOT_FOUND = -1;
const FIRST_SLOTS = 128;

/** Every step can be undone, so two one-word keys with the same hash are the same key. */
export function hashWords(words: Int32Array, start: number, end: number): number {
  let hash = 0;
  for (let i = start; i < end; i++) {
    hash = Math.imul(hash ^ words[i] ^ 0x5bd1_e995, 0x9e37_79b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85eb_ca6b);
  return hash ^ (hash >>> 13);
}

/**
 * Gives keys dense ids, from 0 in order of first sight. Write a key with `writer`, then call `intern` or `find`.
 * All is in typed arrays: no work for the garbage collector, and no cap such as a `Map` has.
 */
export class KeyTable {
  /** Holds the keys one after another, then the one being written. */
  readonly writer = new WordWriter();
  size = 0;
  /** Where each key starts in the writer's words, and where the next will. */
  starts = new Int32Array(64);
  /** Pairs of a hash and an id plus one. The id is negated for a one-word key, which then needs no comparing. */
  private slots = new Int32Array(FIRST_SLOTS);

  /** The id of the key just written, which is added if it is new. */
  intern(): number {
    return this.lookUp(true);
  }

  /** The id of the key just written, or NOT_FOUND. */
  find(): number {
    return this.lookUp(false);
  }

  /** Forgets all keys, and keeps the memory. */
  clear(): void {
    this.size = 0;
    this.writer.end = 0;
    this.slots.fill(0);
  }

  /** Forgets all keys, in a time that does not depend on how many it has ever held. */
  reset(): void {
    this.slots = this.slots.length === FIRST_SLOTS ? this.slots : new Int32Array(FIRST_SLOTS);
    this.clear();
  }

  private lookUp(add: boolean): number {
    const { writer, slots } = this;
    const start = this.starts[this.size];
    const { words, end } = writer;
    const hash = hashWords(words, start, end);
    const short = end - start === 1;
    const mask = slots.length - 2;
    writer.end = start;
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      const entry = slots[slot + 1];
      if (entry === 0) return add ? this.insert(slot, hash, start, end) : NOT_FOUND;
      if (slots[slot] !== hash) continue;
      if (entry < 0) {
        if (short) return ~entry;
      } else if (this.matches(entry - 1, start, end)) return entry - 1;
    }
  }

  private matches(id: number, start: number, end: number): boolean {
    const { words } = this.writer;
    const shift = this.starts[id] - start;
    if (this.starts[id + 1] - shift !== end) return false;
    for (let i = start; i < end; i++) if (words[i] !== words[i + shift]) return false;
    return true;
  }

  private insert(slot: number, hash: number, start: number, end: number): number {
    this.writer.end = end;
    const id = this.size++;
    if (this.size === this.starts.length) this.starts = resized(this.starts, this.size * 2);
    this.starts[this.size] = end;
    this.slots[slot] = hash;
    this.slots[slot + 1] = end - start === 1 ? ~id : id + 1;
    // Two words a slot, so this keeps the table at most half full.
    if (this.size * 4 > this.slots.length) this.rehash();
    return id;
  }

  private rehash(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}
