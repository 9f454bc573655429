import { defineUdf, t } from '@skep/core';

const FULL_WIDTH = /[\u3000\uff01-\uff5e\uffe0-\uffe6]/g;
/** For U+FFE0 to U+FFE6. */
const SIGNS = '¢£¬¯¦¥₩';
const DISTANCE_TO_ASCII = 0xfee0;

function halfWidth(character: string): string {
  const code = character.charCodeAt(0);
  if (code === 0x3000) return ' ';
  return code >= 0xffe0 ? SIGNS[code - 0xffe0] : String.fromCharCode(code - DISTANCE_TO_ASCII);
}

export const toHalfWidth = defineUdf({
  name: 'to_half_width',
  summary: 'A text with its full-width letters, digits, signs and spaces in their ordinary forms.',
  args: [t.string.as('text')],
  returns: t.string,
  evaluate: (text) => text.replace(FULL_WIDTH, halfWidth),
  examples: [{ args: ['蜂蜜　５００ｇ（￥２８）。'], result: '蜂蜜 500g(¥28)。' }],
});
