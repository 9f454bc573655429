import { createContext, Decimal, decimalType, definitionOf, INT, STRING } from '@skep/core';
import { expect, test } from 'vitest';
import { unitPrice } from './unit-price.js';

const bind = (...types) => definitionOf(unitPrice).bind({ types, constants: [], context: createContext() });

test.each([
  ['箱', '50g*10袋*6盒/箱', undefined, '2'],
  ['箱', '50g*10袋*6盒/箱', '盒', '20'],
  ['箱', '50g*10袋*6盒/箱', '斤', '20'],
  ['盒', '50g*10袋*6盒/箱', '箱', '720'],
  ['箱', '6盒*10袋*50g/箱', '盒', '20'],
  ['箱', '50克/袋*10袋/盒*6盒/箱', '公斤', '40'],
  ['箱', '１．５Ｌ＊４瓶／箱', '毫升', '0.02'],
  ['箱', '250ML×24盒/箱', '升', '20'],
  ['Case', '2 kg X 3 box x 4 tray / case', 'box', '10'],
  ['箱', '24瓶/箱', undefined, '5'],
  ['袋', '400g/袋', undefined, '120'],
  ['箱', '500ml*12/箱', 'L', '20'],
  ['公斤', '5kg/袋', undefined, '600'],
  ['箱', '16oz*6罐/箱', undefined, '20'],
  ['箱', '7瓶/箱', undefined, '17.142857'],
])('at 120 a %s of %s, per %s is %s', (unit, spec, per, price) => {
  expect(unitPrice(unit, spec, Decimal.of(120), per).trimmed().toString()).toBe(price);
});

test.each([
  ['箱', '散装', undefined],
  ['箱', '', undefined],
  ['箱', '50g*0袋/箱', undefined],
  ['箱', '50g*2kg/箱', undefined],
  ['箱', '2袋*3袋/箱', undefined],
  ['箱', '5 0g*2袋/箱', undefined],
  ['桶', '50g*2袋/箱', undefined],
  ['kg', '50g*2袋/箱', undefined],
  ['箱', '50g*2袋/箱', 'ml'],
  ['箱', '50g*2袋/箱', 'constructor'],
  ['箱', '24瓶/箱', 'kg'],
  ['箱', '24瓶/箱', null],
  [null, '24瓶/箱', undefined],
  ['箱', null, undefined],
])('a %s of %s has no price per %s', (unit, spec, per) => {
  expect(unitPrice(unit, spec, Decimal.of(120), per)).toBeNull();
});

test('the arithmetic is exact, and rounds half up at six places', () => {
  expect(String(unitPrice('箱', '2袋/箱', Decimal.of('90071992547409930.000001')))).toBe('45035996273704965.000001');
  expect(unitPrice('箱', '2袋/箱', null)).toBeNull();
});

test('the count and types of the arguments are checked before any row is read', () => {
  const signature = 'unit_price(unit: string, spec: string, price: decimal, per?: string)';
  expect(() => bind(STRING, STRING)).toThrow(`${signature} takes 3 or 4 arguments, not 2.`);
  expect(() => bind(STRING, INT, INT)).toThrow(`${signature} needs a string for "spec", not int. Try a CAST.`);
});

test('a plan shows its display string and type', () => {
  const binding = bind(STRING, STRING, decimalType(10, 2));
  expect([binding.display(['a', 'b', 'c']), binding.returns]).toEqual(['unit_price(a, b, c)', decimalType(38, 6)]);
});
