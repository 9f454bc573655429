import { digitsEnd, digitsValue } from '@skep/core';

const GROUP = /^[0-9a-f]{1,4}$/i;

/** The number that `a.b.c.d` stands for, or -1. Each part is decimal, even with a leading zero. */
export function parseIpv4(text: string): number {
  let address = 0;
  let index = 0;
  for (let part = 0; part < 4; part++) {
    if (part > 0 && text[index++] !== '.') return -1;
    const end = digitsEnd(text, index, 3);
    const value = digitsValue(text, index, end);
    if (end === index || value > 255) return -1;
    address = address * 256 + value;
    index = end;
  }
  return index === text.length ? address : -1;
}

function groupsOf(text: string): string[] {
  return text === '' ? [] : text.split(':');
}

/** The 128 bits of an IPv6 address, or NULL. */
export function parseIpv6(text: string): bigint | null {
  const tailStart = text.lastIndexOf(':') + 1;
  const ipv4 = parseIpv4(text.slice(tailStart));
  const hex =
    ipv4 < 0 ? text : `${text.slice(0, tailStart)}${(ipv4 >>> 16).toString(16)}:${(ipv4 & 0xffff).toString(16)}`;
  const halves = hex.split('::').map(groupsOf);
  const missing = 8 - halves.flat().length;
  if (halves.length > 2 || (halves.length === 2 ? missing < 1 : missing !== 0)) return null;
  const groups = [...halves[0], ...Array<string>(missing).fill('0'), ...(halves[1] ?? [])];
  return groups.every((group) => GROUP.test(group))
    ? BigInt(`0x${groups.map((group) => group.padStart(4, '0')).join('')}`)
    : null;
}
