export function naturalLog(x: number): number | null {
  return x <= 0 ? null : Math.log(x);
}

/** A quotient, as in Hive, whose last digit can differ from that of `Math.log2`. */
export function logarithm(base: number, x: number): number | null {
  return base <= 1 || x <= 0 ? null : Math.log(x) / Math.log(base);
}
