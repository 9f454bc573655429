const NON_ASCII = /[^\0-\x7f]/;
/** Up to so many, a loop is quicker than a regular expression. */
const FEW_UNITS = 12;

export function utf8Length(text: string): number {
  if (text.length > FEW_UNITS && !NON_ASCII.test(text)) return text.length;
  let bytes = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    // Each half of a surrogate pair stands for two of its four bytes.
    bytes += unit < 0x80 ? 1 : unit < 0x800 || (unit & 0xf800) === 0xd800 ? 2 : 3;
  }
  return bytes;
}
