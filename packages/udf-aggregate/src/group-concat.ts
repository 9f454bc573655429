import {
  type AggregateSteps,
  ArgumentError,
  type Call,
  type Comparator,
  comparator,
  defineUdaf,
  type HiveType,
  isTextType,
  type SortOrder,
  STRING,
  t,
  type Value,
} from '@skep/core';
import { detacher } from './shared/detacher.js';
import { appendAll } from './shared/lists.js';

/** The arguments of one row: the text, the separator if it is given, and then the sort keys. */
type Row = Value[];

const DEFAULT_SEPARATOR = ',';

/** The number of arguments inside the call's own brackets. */
function ownCount({ types, order = [] }: Call): number {
  return types.length - order.length;
}

function checkSeparator(call: Call): readonly HiveType[] {
  const count = ownCount(call);
  if (count === 1) return call.types;
  if (count === 2 && (isTextType(call.types[1]) || call.types[1].kind === 'void')) return call.types.with(1, STRING);
  throw new ArgumentError('Call it as group_concat(text[, separator]) [WITHIN GROUP (ORDER BY keys)].');
}

function keyComparator(type: HiveType, index: number, { descending, nullsFirst }: SortOrder): Comparator<Row> {
  const compare = comparator(type);
  const [valueSign, nullSign] = [descending ? -1 : 1, nullsFirst ? -1 : 1];
  return (first, second) => {
    const a = first[index];
    const b = second[index];
    return a === null ? (b === null ? 0 : nullSign) : b === null ? -nullSign : valueSign * compare(a, b);
  };
}

function rowSorter(call: Call): (rows: Row[]) => Row[] {
  const first = ownCount(call);
  const keys = (call.order ?? []).map((order, i) => keyComparator(call.types[first + i], first + i, order));
  if (keys.length === 0) return (rows) => rows;
  const compare = keys.reduce((major, minor) => (a, b) => major(a, b) || minor(a, b));
  return (rows) => rows.sort(compare);
}

export const groupConcat = defineUdaf({
  name: 'group_concat',
  summary: 'The values that are not NULL as one text, with a separator between them, by default a comma.',
  details:
    'They come in input order, or in that of WITHIN GROUP (ORDER BY ...). A NULL separator is an empty one. ' +
    'With no values, the result is NULL.',
  withinGroup: true,
  args: [
    t.string.as('text').lenient(),
    t.any.as('separator').nullable().optional(),
    t.any.as('order_by').nullable().rest(),
  ],
  coerce: checkSeparator,
  returns: t.string,
  setup(site): AggregateSteps<Row, string, Row[]> {
    const [owners, sort, separated] = [site.types.map(detacher), rowSorter(site), ownCount(site) === 2];
    const separator = (row: Row): string => (separated ? ((row[1] as string | null) ?? '') : DEFAULT_SEPARATOR);
    return {
      init: () => [],
      iterate(rows, ...row) {
        for (let i = 0; i < row.length; i++) row[i] = owners[i](row[i]);
        rows.push(row);
        return rows;
      },
      merge: appendAll,
      terminate: (rows) =>
        rows.length === 0
          ? null
          : sort(rows)
              .map((row, i) => (i === 0 ? row[0] : separator(row) + row[0]))
              .join(''),
    };
  },
  examples: [
    { args: [['b'], [null], ['a']], result: 'b,a' },
    {
      args: [
        ['b', ' > '],
        ['a', ' > '],
      ],
      result: 'b > a',
    },
  ],
});
