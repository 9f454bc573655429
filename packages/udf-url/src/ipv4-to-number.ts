import { defineUdf, t } from '@skep/core';
import { parseIpv4 } from './ip-address.js';

export const ipv4ToNumber = defineUdf({
  name: 'ipv4_to_number',
  aliases: ['inet_aton'],
  summary: 'The number that an IPv4 address stands for, or NULL if the text is not four parts from 0 to 255.',
  args: [t.string.as('address')],
  returns: t.bigint,
  evaluate(text) {
    const address = parseIpv4(text);
    return address < 0 ? null : BigInt(address);
  },
  examples: [
    { args: ['192.0.2.1'], result: 3_221_225_985n },
    { args: ['192.0.2.256'], result: null },
  ],
});
