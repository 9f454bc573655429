const DOUBLE_BITS = 53;
const FLOAT_BITS = 24;
/** Up to here, Java before version 19 prints a whole number from a long, and so does not look for its shortest form. */
const LONG_LIMIT = 2 ** 63;

/** Java's digits for a whole number: all of them, less those worth under a quarter of the gap to the next value. */
function spellWhole(value: number, bits: number): string {
  const exact = BigInt(Math.abs(value));
  const spareBits = exact.toString(2).length - bits - 2;
  const unit = 10n ** BigInt(Math.max(0, Math.floor(spareBits * Math.log10(2))));
  const digits = String(((exact + unit / 2n) / unit) * unit);
  return `${value < 0 ? '-' : ''}${digits[0]}.${digits.slice(1).replace(/0+$/, '') || '0'}E${digits.length - 1}`;
}

function spellShortest(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  const size = Math.abs(value);
  if (size === 0) return Object.is(value, -0) ? '-0.0' : '0.0';
  if (size >= 1e-3 && size < 1e7) return Number.isInteger(value) ? `${value}.0` : String(value);
  const shortest = value.toExponential();
  return (shortest.includes('.') ? shortest : value.toExponential(1)).replace(/e\+?/, 'E');
}

/** The double with the fewest digits that is still this float: 0.1, not 0.10000000149011612. */
function shortestFloat(value: number): number {
  if (!Number.isFinite(value) || value === 0) return value;
  for (let digits = 2; ; digits++) {
    const candidate = Number(value.toPrecision(digits));
    if (digits === 9 || Math.fround(candidate) === value) return candidate;
  }
}

function isLongFrom(value: number, least: number): boolean {
  const size = Math.abs(value);
  return size >= least && size < LONG_LIMIT;
}

/** Spells a double as Java does: `1.0`, `0.001`, `1.0E7`. */
export function formatDouble(value: number): string {
  return isLongFrom(value, 2 ** DOUBLE_BITS) ? spellWhole(value, DOUBLE_BITS) : spellShortest(value);
}

export function formatFloat(value: number): string {
  return isLongFrom(value, 2 ** FLOAT_BITS) ? spellWhole(value, FLOAT_BITS) : spellShortest(shortestFloat(value));
}
