// The patterns of java.text.DecimalFormat, in the locale en_US.

export interface Affixes {
  readonly prefix: string;
  readonly suffix: string;
}

export interface NumberPattern {
  readonly positive: Affixes;
  readonly negative: Affixes;
  /** 100 for a percentage. */
  readonly multiplier: number;
  readonly minWhole: number;
  /** Counts only with an exponent. */
  readonly maxWhole: number;
  readonly minFraction: number;
  readonly maxFraction: number;
  readonly alwaysPoint: boolean;
  /** 0 for no commas. */
  readonly groupSize: number;
  /** 0 for no exponent. */
  readonly exponentDigits: number;
}

const AFFIX = "(?:'[^']*'|[^#0,.;'])*";
const SIDE = `(${AFFIX})([#0,.]*)(?:E(0+))?(?!E)(${AFFIX})`;
const QUOTED = /(?:'[^']*')+/g;
const SYMBOLS: Readonly<Record<string, string>> = { '¤': '$', '¤¤': 'USD' };

function unquoted(affix: string): string {
  return affix.replace(/''|'((?:[^']|'')*)'|¤¤?/g, (token, quoted?: string) =>
    token === "''" ? "'" : (quoted?.replaceAll("''", "'") ?? SYMBOLS[token]),
  );
}

function affixes(prefix: string, suffix: string): Affixes {
  return { prefix: unquoted(prefix), suffix: unquoted(suffix) };
}

function malformed(pattern: string): never {
  throw new RangeError(`"${pattern}" is not a number pattern. Try one like '#,##0.00'.`);
}

export function parseNumberPattern(pattern: string): NumberPattern {
  const sides = new RegExp(`^${SIDE}(?:;${SIDE})?$`).exec(pattern) ?? malformed(pattern);
  const [, prefix, number, exponent = '', suffix, negativePrefix = '', , , negativeSuffix = ''] = sides;
  const [, whole, point, fraction = ''] = /^([#0,]*)(?:(\.)(0*#*))?$/.exec(number) ?? malformed(pattern);
  const wholeDigits = whole.replaceAll(',', '');
  const signs = (prefix + suffix).replace(QUOTED, '').match(/[%‰]/g) ?? [];
  const misplaced = /0.*#|,$/.test(whole) || (exponent !== '' && wholeDigits + fraction === '');
  const needsDigits = pattern === '' || sides[5] !== undefined;
  if ((needsDigits && number === '') || misplaced || signs.length > 1) malformed(pattern);
  // With a point and no 0, the # nearest to the point counts as a 0.
  const implied = point !== undefined && !number.includes('0') && wholeDigits + fraction !== '';
  const hasNegative = sides[5] !== undefined && !pattern.endsWith(';');
  const differs = hasNegative && (negativePrefix !== prefix || negativeSuffix !== suffix);
  return {
    positive: affixes(prefix, suffix),
    negative: differs ? affixes(negativePrefix, negativeSuffix) : affixes(`-${prefix}`, suffix),
    multiplier: signs.length === 0 ? 1 : signs[0] === '%' ? 100 : 1000,
    minWhole: implied && wholeDigits !== '' ? 1 : wholeDigits.replaceAll('#', '').length,
    maxWhole: wholeDigits.length,
    minFraction: implied && wholeDigits === '' ? 1 : fraction.replaceAll('#', '').length,
    maxFraction: fraction.length,
    alwaysPoint: point !== undefined && (wholeDigits === '' || fraction === ''),
    groupSize: whole.includes(',') ? whole.length - 1 - whole.lastIndexOf(',') : 0,
    exponentDigits: exponent.length,
  };
}
