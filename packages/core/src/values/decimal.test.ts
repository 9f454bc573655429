import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Decimal } from './decimal.js';

const decimals = fc
  .tuple(fc.bigInt({ min: -(10n ** 30n), max: 10n ** 30n }), fc.integer({ min: 0, max: 30 }))
  .map(([unscaled, scale]) => new Decimal(unscaled, scale));
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 300 });

test.each([
  ['12.50', '12.50'],
  ['-.5', '-0.5'],
  ['+7.', '7'],
  ['1.5e3', '1500'],
  ['15E-3', '0.015'],
  ['-0.0', '0.0'],
])('%s is read as %s', (text, read) => {
  expect(String(Decimal.parse(text))).toBe(read);
});

test.each(['', '.', '-', '1e', '1,5', ' 1', 'NaN', '1e999999999'])('"%s" is not a decimal', (text) => {
  expect(Decimal.parse(text)).toBeNull();
});

test.each([
  ['half-up', '3 -3 4 2 -2'],
  ['half-even', '2 -2 4 2 -2'],
  ['down', '2 -2 3 2 -2'],
  ['floor', '2 -3 3 2 -3'],
  ['ceiling', '3 -2 4 3 -2'],
])('rounding %s', (rounding, rounded) => {
  expect([2.5, -2.5, 3.5, 2.1, -2.1].map((value) => Decimal.of(value).round(0, rounding)).join(' ')).toBe(rounded);
});

test('negative places round to the left of the point', () => {
  expect(String(Decimal.of('1250.5').round(-2))).toBe('1300');
});

test('a value that rounding carries past its precision does not fit', () => {
  expect(String(Decimal.of('99.994').fit(4, 2))).toBe('99.99');
  expect(Decimal.of('99.995').fit(4, 2)).toBeNull();
});

test('dividing by zero gives NULL', () => {
  expect([Decimal.of(1).divide(Decimal.of('0.0'), 2), Decimal.of(1).remainder(Decimal.of(0))]).toEqual([null, null]);
});

test('text keeps every digit, and toNumber is the double nearest to it', () => {
  holds(
    fc.property(decimals, (value) => {
      expect(Decimal.parse(String(value))).toEqual(value);
      expect(value.toNumber()).toBe(Number(String(value)));
    }),
  );
});

test('quotient and remainder make up the dividend', () => {
  holds(
    fc.property(decimals, decimals, (a, b) => {
      fc.pre(b.sign !== 0);
      return a.divide(b, 0, 'down').multiply(b).add(a.remainder(b)).equals(a);
    }),
  );
});

test('order is the sign of the difference, whatever the scales', () => {
  holds(fc.property(decimals, decimals, (a, b) => a.compare(b) === a.subtract(b).sign && a.trimmed().equals(a)));
});
