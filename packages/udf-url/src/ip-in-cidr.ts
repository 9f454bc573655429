import { cached, defineUdf, t } from '@skep/core';
import { parseIpv4, parseIpv6 } from './ip-address.js';

type Test = (address: string) => boolean | null;

const CIDR = /^([^/]+)(?:\/(\d{1,3}))?$/;
/** `::ffff:0:0/96`, under which IPv6 holds the IPv4 addresses. */
const IPV4_IN_IPV6 = 0xffffn << 32n;

function bitsOf(text: string): bigint | null {
  const ipv4 = parseIpv4(text);
  return ipv4 < 0 ? parseIpv6(text) : IPV4_IN_IPV6 | BigInt(ipv4);
}

function blockTest(cidr: string): Test | null {
  const [, base = '', prefix] = CIDR.exec(cidr) ?? [];
  const [ipv4, network] = [parseIpv4(base), bitsOf(base)];
  const hostBits = prefix === undefined ? 0 : (ipv4 < 0 ? 128 : 32) - Number(prefix);
  if (network === null || hostBits < 0) return null;
  const shift = BigInt(hostBits);
  const general: Test = (text) => {
    const address = bitsOf(text);
    return address === null ? null : address >> shift === network >> shift;
  };
  if (ipv4 < 0) return general;
  // The common case needs no BigInt.
  const size = 2 ** hostBits;
  const first = ipv4 - (ipv4 % size);
  return (text) => {
    const address = parseIpv4(text);
    return address < 0 ? general(text) : address >= first && address < first + size;
  };
}

export const ipInCidr = defineUdf({
  name: 'ip_in_cidr',
  summary: 'Whether an IPv4 or IPv6 address is in a block such as `10.0.0.0/8`; NULL if either is malformed.',
  details: '`::ffff:192.0.2.1` and `192.0.2.1` are the same address. A block with no `/` is one address.',
  args: [t.string.as('address'), t.string.as('block')],
  returns: t.boolean,
  setup() {
    const testOf = cached(blockTest);
    return (address, block) => testOf(block)?.(address);
  },
  examples: [
    { args: ['192.0.2.77', '192.0.2.0/24'], result: true },
    { args: ['2001:db9::1', '2001:db8::/32'], result: false },
    { args: ['-', '192.0.2.0/24'], result: null },
  ],
});
