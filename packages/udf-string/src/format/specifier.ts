// The format strings of java.util.Formatter.

export interface Specifier {
  /** As written, for messages. */
  readonly source: string;
  /** Counts from 0; -1 for `%%` and `%n`, which take none. */
  readonly argument: number;
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  /** In lower case. */
  readonly conversion: string;
  readonly upperCase: boolean;
}

const TOKEN = /%(?:(\d+)\$)?([-#+ 0,(<]*)([1-9]\d*)?(?:\.(\d+))?(.?)|[^%]+/gs;
const MAX_WIDTH = 100_000;

/** For each conversion, the flags that it takes. A dot stands for a precision. */
const ALLOWED: Readonly<Record<string, string>> = {
  b: '-<.',
  h: '-<.',
  s: '-<.',
  c: '-<',
  d: '-<+ 0,(',
  o: '-<#0',
  x: '-<#0',
  e: '-<#+ 0(.',
  f: '-<#+ 0,(.',
  g: '-<+ 0,(.',
  a: '-<#+ 0.',
  '%': '-',
  n: '',
};

export function formatError(source: string, problem: string): RangeError {
  return new RangeError(`printf cannot use "${source}": ${problem}.`);
}

function problemWith({ flags, width, precision, conversion, upperCase }: Specifier): string | undefined {
  if (conversion === 't') return 'times are not supported. Use %s with date_format';
  const allowed = upperCase && 'dofn'.includes(conversion) ? undefined : ALLOWED[conversion];
  if (allowed === undefined) return 'there is no such conversion. Write %% for a percent sign';
  if (precision !== undefined && !allowed.includes('.')) return 'it takes no precision';
  const stray = Array.from(flags).find((flag, i) => !allowed.includes(flag) || flags.indexOf(flag) !== i);
  if (stray !== undefined) return `the flag "${stray}" is out of place`;
  if (/-.*0|0.*-|\+.* | .*\+/.test(flags)) return 'its flags exclude each other';
  if (width === 0 && /[-0]/.test(flags)) return 'its flags need a width';
  if (width > 0 && conversion === 'n') return 'it takes no width';
  return Math.max(width, precision ?? 0) > MAX_WIDTH ? `a width or precision can be at most ${MAX_WIDTH}` : undefined;
}

export function parseFormat(format: string): (string | Specifier)[] {
  let next = 0;
  let previous: number | undefined;
  return Array.from(format.matchAll(TOKEN), ([source, index, flags, width = 0, precision, letter]) => {
    if (letter === undefined) return source;
    const takesArgument = letter !== '%' && letter !== 'n';
    if (takesArgument && !flags.includes('<')) previous = index === undefined ? next++ : Number(index) - 1;
    const argument = takesArgument ? (previous ?? -1) : -1;
    const conversion = letter.toLowerCase();
    const specifier: Specifier = {
      source,
      argument,
      flags,
      width: Number(width),
      precision: precision === undefined ? undefined : Number(precision),
      conversion,
      upperCase: letter !== conversion,
    };
    const problem = problemWith(specifier) ?? (takesArgument && argument < 0 ? 'it names no argument' : undefined);
    if (problem !== undefined) throw formatError(source, problem);
    return specifier;
  });
}
