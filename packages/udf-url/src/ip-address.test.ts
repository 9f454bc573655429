import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ipInCidr, ipv4ToNumber, numberToIpv4 } from './index.js';

test('an address gives back the number that it was made from', () => {
  const check = (number) => void expect(ipv4ToNumber(numberToIpv4(number))).toBe(number);
  fc.assert(fc.property(fc.bigInt(0n, 2n ** 32n - 1n), check), { seed: 1 });
});

test.each(['1.2.3', '1.2.3.4.5', '1..3.4', '1.2.3.4 ', '1.2.3.1000', '1::2::3', '1:2:3:4:5:6:7', ':::'])(
  '%j is no address',
  (text) => {
    expect([ipv4ToNumber(text), ipInCidr(text, '::/0')]).toEqual([null, null]);
  },
);

test.each([
  ['255.255.255.255', '0.0.0.0/0', true],
  ['192.0.2.127', '192.0.2.5/25', true],
  ['192.0.2.128', '192.0.2.5/25', false],
  ['192.0.2.1', '192.0.2.1', true],
  ['::ffff:192.0.2.1', '192.0.2.0/24', true],
  ['2001:db8::1', '0.0.0.0/0', false],
  ['2001:DB8:0:0:0:0:0:1', '2001:db8::/127', true],
  ['192.0.2.1', '192.0.2.0/33', null],
])('whether %s is in %s is %s', (address, block, expected) => {
  expect(ipInCidr(address, block)).toBe(expected);
});
