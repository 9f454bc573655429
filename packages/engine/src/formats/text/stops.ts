/** A word that has the byte in each of its four places. */
export function inEachByte(byte: number): number {
  return Math.imul(byte, 0x0101_0101);
}

/**
 * The first place from `start` that has one of three ASCII bytes, each given `inEachByte`, or a control character up to
 * CR. Subtracting from four bytes at once sets the top bit of the first that is too small.
 */
export function findStop(view: DataView, start: number, a: number, b: number, c: number): number {
  // A bundler makes variables of a module's constants, which V8 would load on each turn.
  const ones = 0x0101_0101;
  const pastReturns = 0x0e0e_0e0e;
  const topBits = -0x7f7f_7f80;
  for (let at = start | 0; ; at = (at + 4) | 0) {
    const word = view.getInt32(at, true);
    const found =
      (((word ^ a) - ones) | ((word ^ b) - ones) | ((word ^ c) - ones) | (word - pastReturns)) & ~word & topBits;
    if (found !== 0) return (at + ((31 - Math.clz32(found & -found)) >> 3)) | 0;
  }
}
