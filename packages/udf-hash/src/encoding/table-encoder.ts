// JavaScript can decode the legacy charsets but not encode them, so the table for that comes from decoding everything.

const MULTI_BYTE = ['gbk', 'gb18030', 'big5', 'shift_jis', 'euc-jp', 'euc-kr'];
/** GB18030 numbers its codes of four bytes: first the rest of the BMP, and from here the planes beyond it. */
const GB18030_BMP_CODES = 39420;
const GB18030_FIRST_PLANE = 189000;
const NEWLINE = 10;

function gb18030Code(index: number): number[] {
  const digit = (unit: number, base: number): number => Math.floor(index / unit) % base;
  return [0x81 + digit(12600, 126), 0x30 + digit(1260, 10), 0x81 + digit(10, 126), 0x30 + digit(1, 10)];
}

function possibleCodes(encoding: string): number[][] {
  // Browsers read the byte 0x80 as the euro sign, which Java writes in two bytes.
  const skipped = encoding.startsWith('gb') ? [NEWLINE, 0x80] : [NEWLINE];
  const codes = Array.from({ length: 256 }, (_, byte) => [byte]).filter(([byte]) => !skipped.includes(byte));
  if (MULTI_BYTE.includes(encoding)) {
    for (let lead = 0x81; lead < 0xff; lead++) for (let trail = 0x40; trail < 0xff; trail++) codes.push([lead, trail]);
  }
  if (encoding === 'gb18030') for (let index = 0; index < GB18030_BMP_CODES; index++) codes.push(gb18030Code(index));
  return codes;
}

/** Gives undefined for a text with a character that the charset lacks. */
export function tableEncoder(encoding: string, decoderLabel: string): (text: string) => Uint8Array | undefined {
  const codes = possibleCodes(encoding);
  const lines = Uint8Array.from(codes.flatMap((code) => [...code, NEWLINE]));
  const table = new Map<string, number[]>([['\n', [NEWLINE]]]);
  const characters = new TextDecoder(decoderLabel).decode(lines, { stream: true }).split('\n');
  codes.forEach((code, i) => {
    if (!table.has(characters[i]) && characters[i] !== '\ufffd') table.set(characters[i], code);
  });
  return (text) => {
    const bytes: number[] = [];
    for (const character of text) {
      const beyond = encoding === 'gb18030' ? (character.codePointAt(0) as number) - 0x10000 : -1;
      const code = beyond >= 0 ? gb18030Code(GB18030_FIRST_PLANE + beyond) : table.get(character);
      if (code === undefined) return undefined;
      bytes.push(...code);
    }
    return Uint8Array.from(bytes);
  };
}
