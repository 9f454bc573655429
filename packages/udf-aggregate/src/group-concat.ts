import {
  type AggregateSteps,
  ArgumentError,
  type Call,
  type Comparator,
  comparator,
  defineUdaf,
  detach,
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

interface Joining {
  readonly parts: string[];
  /** How many at the start are to be left as they are. */
  joined: number;
}

const DEFAULT_SEPARATOR = ',';
/** Joined while they are young, short texts cost the garbage collector nothing. */
const MOST_LOOSE_PARTS = 256;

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

function rowComparator(call: Call): Comparator<Row> {
  const first = ownCount(call);
  const keys = (call.order ?? []).map((order, i) => keyComparator(call.types[first + i], first + i, order));
  return keys.reduce((major, minor) => (a, b) => major(a, b) || minor(a, b));
}

function separatorOf(call: Call): (given: Value) => string {
  return ownCount(call) === 2 ? (given) => (given as string | null) ?? '' : () => DEFAULT_SEPARATOR;
}

/** With nothing to sort by, no row need be kept: the state is the first separator, and then the text in parts. */
function inInputOrder(call: Call): AggregateSteps<Row, string, Joining, string[]> {
  const separator = separatorOf(call);
  return {
    init: () => ({ parts: [], joined: 1 }),
    iterate(state, text, given) {
      const { parts } = state;
      parts.push(detach(separator(given)), detach(text as string));
      if (parts.length - state.joined > MOST_LOOSE_PARTS)
        state.joined = parts.push(parts.splice(state.joined).join(''));
      return state;
    },
    terminatePartial: ({ parts }) => (parts.length === 0 ? [] : [parts[0], parts.slice(1).join('')]),
    merge: ({ parts, joined }, partial) => ({ parts: appendAll(parts, partial), joined }),
    terminate: ({ parts }) => (parts.length === 0 ? null : parts.slice(1).join('')),
  };
}

function sorted(call: Call): AggregateSteps<Row, string, Row[]> {
  const [owners, compare, separator] = [call.types.map(detacher), rowComparator(call), separatorOf(call)];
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
        : rows
            .sort(compare)
            .map((row, i) => (i === 0 ? row[0] : separator(row[1]) + row[0]))
            .join(''),
  };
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
  setup: (site): AggregateSteps<Row, string, unknown> => (site.order?.length ? sorted(site) : inInputOrder(site)),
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
