import { tabSeparated } from './text.js';
import { ENGLISH, price } from './words.js';

export const readings = tabSeparated(
  'readings',
  { id: 'bigint', site: 'int', device: 'int', code: 'int', level: 'int', amount: 'double' },
  (random, index) => [
    index,
    random.below(100),
    random.below(400_000),
    random.skewed(1000),
    random.below(1000),
    random.chance(0.02) ? null : price(random),
  ],
);

/** Half of the rows have one key, and the rest have a long tail. */
export const visits = tabSeparated('visits', { visitor: 'string', page: 'int', seconds: 'int' }, (random) => [
  random.chance(0.5) ? 'anonymous' : `visitor-${random.skewed(5_000_000)}`,
  random.skewed(10_000),
  random.below(600),
]);

const WIDE_COLUMNS = Array.from({ length: 200 }, (_, i) => [`c${i}`, i % 2 === 0 ? 'int' : 'string']);

export const wide = tabSeparated('wide', Object.fromEntries(WIDE_COLUMNS), (random) =>
  WIDE_COLUMNS.map(([, type]) => (type === 'int' ? random.below(10_000) : random.pick(ENGLISH))),
);

function eightDigits(value: number): string {
  return (value >>> 0).toString(36).padStart(8, '0');
}

/** No two rows share a token, as an odd factor permutes the integers. At 33 bytes a row, 1 GB has over 30 million. */
export const sessions = tabSeparated('sessions', { token: 'string', seconds: 'int' }, (random, index) => [
  `session-${eightDigits(Math.imul(index, 0x9e3779b1))}-${eightDigits(random.below(2 ** 32))}`,
  100_000 + random.below(900_000),
]);
