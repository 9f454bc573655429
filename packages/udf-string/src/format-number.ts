import { cached, DOUBLE, defineUdf, isNumericType, overload, t } from '@skep/core';
import { formatWithPattern } from './format/decimal-format.js';
import type { Numeric } from './format/digits.js';
import { type NumberPattern, parseNumberPattern } from './format/number-pattern.js';

/** Java shows no more of a double or an integer. */
const MAX_PLACES = 340;

const number = t
  .matching<Numeric>('number', (actual, lenient) =>
    isNumericType(actual) || actual.kind === 'void' ? actual : lenient ? DOUBLE : undefined,
  )
  .as('number');

function placesFormatter(): (value: Numeric, places: number) => string {
  const patterns: NumberPattern[] = [];
  return (value, wanted) => {
    if (wanted < 0) throw new RangeError(`format_number needs 0 or more places, but got ${wanted}.`);
    const places = Math.min(wanted, MAX_PLACES);
    patterns[places] ??= parseNumberPattern(places === 0 ? '#,##0' : `#,##0.${'0'.repeat(places)}`);
    return formatWithPattern(value, patterns[places]);
  };
}

export const formatNumber = defineUdf({
  name: 'format_number',
  summary: "A number with commas and a number of decimal places, or laid out by a pattern of Java's DecimalFormat.",
  details: 'A tie rounds to the even digit. At most 340 places are shown.',
  overloads: [
    overload({ args: [number, t.int.as('places')], returns: t.string, setup: placesFormatter }),
    overload({
      args: [number, t.text.as('pattern')],
      returns: t.string,
      setup() {
        const patternFor = cached(parseNumberPattern);
        return (value, pattern) => formatWithPattern(value, patternFor(pattern));
      },
    }),
  ],
  examples: [
    { args: [1234567.891, 2], result: '1,234,567.89' },
    { args: [0.125, 2], result: '0.12' },
    { args: [0.256, '#.#%'], result: '25.6%' },
  ],
});
