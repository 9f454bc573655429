import { Decimal } from '@skep/core';

export type HalfRounding = 'half-up' | 'half-even';

/** Those that a double holds exactly. */
const POWERS_OF_TEN = [
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20,
  1e21, 1e22,
];

/** Below this many units, a midpoint has at most 15 digits, so the double nearest to it prints as that midpoint. */
const MAX_UNITS = 1e14;

/** No double has a digit this far from the point. */
const MAX_PLACES = 400;

/** Rounding further out than this changes nothing, and would build a huge power of ten. */
export function clampPlaces(places: number): number {
  return Math.max(-MAX_PLACES, Math.min(places, MAX_PLACES));
}

function roundDigits(x: number, places: number, rounding: HalfRounding): number {
  return Number.isFinite(x) ? Decimal.of(String(x)).round(clampPlaces(places), rounding).toNumber() : x;
}

/** Rounds the digits that `x` prints as, so that 1.005 goes to 1.01 though the double is a little less. */
export function roundDouble(x: number, places: number, rounding: HalfRounding): number {
  if (Math.abs(places) >= POWERS_OF_TEN.length) return roundDigits(x, places, rounding);
  const power = POWERS_OF_TEN[Math.abs(places)];
  const size = Math.abs(x);
  let units = Math.floor(places < 0 ? size / power : size * power);
  if (!(units < MAX_UNITS)) return roundDigits(x, places, rounding);
  const midpoint = places < 0 ? (units + 0.5) * power : (units + 0.5) / power;
  if (size > midpoint || (size === midpoint && (rounding === 'half-up' || units % 2 === 1))) units++;
  const rounded = places < 0 ? units * power : units / power;
  // Subtracting, unlike negating, never gives -0.
  return x < 0 ? 0 - rounded : rounded;
}
