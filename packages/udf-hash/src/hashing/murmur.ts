// MurmurHash3 over the bytes in which Hive holds a value. Hive's seed and its encodings make its numbers its own.

import { type Decimal, javaHasher, type PrimitiveValue, type Timestamp, type ZonedTimestamp } from '@skep/core';
import { borrowBytes, type Data } from '../bytes.js';
import type { PrimitiveHasher } from './hashers.js';

const SEED = 104729;

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

function scramble(word: number): number {
  return Math.imul(rotate(Math.imul(word, 0xcc9e2d51), 15), 0x1b873593);
}

function murmur3(bytes: ArrayLike<number>): number {
  const { length } = bytes;
  let hash = SEED;
  let i = 0;
  for (; i + 4 <= length; i += 4) {
    const word = bytes[i] | (bytes[i + 1] << 8) | (bytes[i + 2] << 16) | (bytes[i + 3] << 24);
    hash = (Math.imul(rotate(hash ^ scramble(word), 13), 5) + 0xe6546b64) | 0;
  }
  // Unlike the standard algorithm, Hive takes the last bytes as signed.
  let tail = 0;
  for (let shift = 0; i < length; i++, shift += 8) tail ^= ((bytes[i] << 24) >> 24) << shift;
  hash ^= scramble(tail) ^ length;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** Big-endian two's complement, in as few bytes as hold it. */
function signedBytes(value: bigint): number[] {
  const last = Number(value & 255n);
  return value >= -128n && value < 128n ? [last] : [...signedBytes(value >> 8n), last];
}

/** Hadoop's variable-length integer. */
function variableBytes(value: number): number[] {
  if (value >= -112 && value <= 127) return [value & 255];
  const bytes: number[] = [];
  for (let rest = value < 0 ? ~value : value; rest > 0; rest >>= 8) bytes.unshift(rest & 255);
  return [((value < 0 ? -120 : -112) - bytes.length) & 255, ...bytes];
}

function timestampBytes({ seconds, nanos }: Timestamp): number[] {
  const high = Math.floor(seconds / 2 ** 31);
  const reversed = Number([...`${nanos}`.padStart(9, '0')].reverse().join(''));
  const more = high !== 0 ? [~reversed, high] : nanos !== 0 ? [reversed] : [];
  const low = more.length > 0 ? seconds | 0x80000000 : seconds;
  return [low >>> 24, (low >> 16) & 255, (low >> 8) & 255, low & 255, ...more.flatMap(variableBytes)];
}

function ofNumber<T>(size: number, write: (view: DataView, value: T) => void): (value: T) => number {
  const bytes = new Uint8Array(size);
  const view = new DataView(bytes.buffer);
  return (value) => {
    write(view, value);
    return murmur3(bytes);
  };
}

export const murmurHasher: PrimitiveHasher = (type) => {
  switch (type.kind) {
    case 'boolean':
    case 'tinyint':
      return Number;
    case 'smallint':
      return ofNumber(2, (view, value: number) => view.setInt16(0, value));
    case 'bigint':
      return ofNumber(8, (view, value: bigint) => view.setBigInt64(0, value));
    // Hive reads the bits of these two as an integer, and then writes that integer as a floating-point number.
    case 'float': {
      const bitsOf = javaHasher(type);
      return ofNumber(4, (view, value: number) => view.setFloat32(0, bitsOf(value)));
    }
    case 'double':
      return ofNumber(8, (view, value: number) => {
        view.setFloat64(0, Number.isNaN(value) ? Number.NaN : value);
        view.setFloat64(0, Number(view.getBigInt64(0)));
      });
    case 'decimal':
      return (value: Decimal) => murmur3(signedBytes(value.trimmed().unscaled));
    case 'timestamp':
      return (value: Timestamp) => murmur3(timestampBytes(value));
    case 'timestamptz':
      return (value: ZonedTimestamp) => murmur3(timestampBytes(value.instant));
    case 'string':
    case 'char':
    case 'varchar':
    case 'binary':
      return (value: Data) => murmur3(borrowBytes(value));
    default: {
      const hashCode = javaHasher(type);
      return ofNumber(4, (view, value: PrimitiveValue) => view.setInt32(0, hashCode(value)));
    }
  }
};
