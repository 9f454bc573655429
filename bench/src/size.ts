const UNITS: Readonly<Record<string, number>> = { k: 1e3, m: 1e6, g: 1e9 };

/** The bytes in `250m` or `1g`. */
export function parseSize(text: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)([kmg])b?$/.exec(text.toLowerCase()) ?? [];
  const bytes = Math.round(Number(amount) * UNITS[unit]);
  if (!(bytes > 0)) throw new Error(`"${text}" is not a size. Write one like 250m or 1g.`);
  return bytes;
}

export function megabytes(bytes: number): string {
  return `${(bytes / UNITS.m).toFixed(bytes < 10 * UNITS.m ? 1 : 0)} MB`;
}
