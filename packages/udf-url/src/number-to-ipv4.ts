import { defineUdf, t } from '@skep/core';

export const numberToIpv4 = defineUdf({
  name: 'number_to_ipv4',
  aliases: ['inet_ntoa'],
  summary: 'The IPv4 address that a number from 0 to 4294967295 stands for, or NULL for any other.',
  args: [t.bigint.as('number')],
  returns: t.string,
  evaluate(number) {
    const bits = Number(number);
    if (bits >>> 0 !== bits) return null;
    return `${bits >>> 24}.${(bits >>> 16) & 255}.${(bits >>> 8) & 255}.${bits & 255}`;
  },
  examples: [
    { args: [3_221_225_985n], result: '192.0.2.1' },
    { args: [-1n], result: null },
  ],
});
