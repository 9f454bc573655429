import { defineUdf, t } from '@skep/core';

const FULL_WIDTH_TO_ASCII = 0xfee0;

/** -1 for a character that is no hex digit. As in Java, full-width digits count. */
function digitAt(text: string, index: number): number {
  const unit = text.charCodeAt(index);
  const code = unit > 0xff00 ? unit - FULL_WIDTH_TO_ASCII : unit;
  if (code >= 48 && code <= 57) return code - 48;
  const lower = code | 32;
  return lower >= 97 && lower <= 102 ? lower - 87 : -1;
}

export const unhex = defineUdf({
  name: 'unhex',
  summary: 'The binary that a text of hex digits stands for; NULL if it holds anything else.',
  args: [t.string.as('digits')],
  returns: t.binary,
  evaluate(digits) {
    const even = digits.length % 2 === 0 ? digits : `0${digits}`;
    const bytes = new Uint8Array(even.length / 2);
    for (let i = 0; i < bytes.length; i++) {
      const byte = (digitAt(even, 2 * i) << 4) | digitAt(even, 2 * i + 1);
      if (byte < 0) return null;
      bytes[i] = byte;
    }
    return bytes;
  },
  examples: [
    { args: ['bee'], result: new Uint8Array([0x0b, 0xee]) },
    { args: ['wasp'], result: null },
  ],
});
