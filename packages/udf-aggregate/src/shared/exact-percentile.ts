import { type AggregateSteps, ArgumentError, type Call, type CallSite, Spec, t } from '@skep/core';
import { answerEach, answerType, fractions, listOf, type OneOrMany } from './fractions.js';
import { appendAll } from './lists.js';
import { select } from './select.js';
import { numeric } from './types.js';

/** Gives the percentile at a position, which may lie between two ranks. */
type Reading = (position: number, valueAt: (rank: number) => number) => number;

interface Sample {
  readonly values: number[];
  /** As in Hive, it may differ between groups, so it comes with the rows. */
  wanted: OneOrMany | null;
}

type Steps = AggregateSteps<[OneOrMany, OneOrMany], OneOrMany, Sample>;

interface ExactPercentile {
  readonly returns: Spec<OneOrMany>;
  setup(site: CallSite): Steps;
}

/** Above this many percentiles, one sort is quicker than a selection for each. */
const MAX_SELECTIONS = 4;

export function interpolated(position: number, valueAt: (rank: number) => number): number {
  const [below, above] = [Math.floor(position), Math.ceil(position)];
  const low = valueAt(below);
  const high = above === below ? low : valueAt(above);
  return low === high ? low : (above - position) * low + (position - below) * high;
}

function ask(sample: Sample, wanted: OneOrMany): void {
  const list = listOf(wanted);
  const wrong = list.find((fraction) => fraction === null || !(fraction >= 0 && fraction <= 1));
  if (wrong !== undefined) throw new Error(`A percentile's fraction must be from 0 to 1, not ${wrong ?? 'NULL'}.`);
  const earlier = listOf(sample.wanted ?? wanted);
  if (earlier.length !== list.length || earlier.some((fraction, i) => fraction !== list[i])) {
    throw new Error(`A percentile's fraction must be the same in a whole group, but was ${earlier} and then ${list}.`);
  }
  sample.wanted = wanted;
}

function add(sample: Sample, x: OneOrMany, wanted: OneOrMany): Sample {
  if (wanted !== sample.wanted) ask(sample, wanted);
  sample.values.push(x as number);
  return sample;
}

function answer({ values, wanted }: Sample, read: Reading, descending: boolean): OneOrMany | null {
  if (wanted === null) return null;
  const copy = new Float64Array(values);
  const last = copy.length - 1;
  const sorted = listOf(wanted).length > MAX_SELECTIONS || values.includes(Number.NaN);
  if (sorted) copy.sort();
  const ascending = (rank: number): number => (sorted ? copy[rank] : select(copy, rank));
  return answerEach(wanted, (fraction) =>
    read(last * fraction, descending ? (rank) => ascending(last - rank) : ascending),
  );
}

/** What the exact percentiles share. They take (x, fraction), or (fraction) WITHIN GROUP (ORDER BY x). */
export function exactPercentile(read: Reading): ExactPercentile {
  return {
    returns: t.computed('double | array<double>', ({ types, order }) => answerType(types[order?.length ? 0 : 1])),
    setup: ({ order }) => ({
      init: () => ({ values: [], wanted: null }),
      iterate: order?.length ? (sample, wanted, x) => add(sample, x, wanted) : add,
      merge(sample, { values, wanted }) {
        if (wanted !== null) ask(sample, wanted);
        appendAll(sample.values, values);
        return sample;
      },
      terminate: (sample) => answer(sample, read, order?.[0]?.descending === true),
    }),
  };
}

function checkOrder({ types, order = [] }: Call): Call['types'] {
  if (order.length > 1) throw new ArgumentError('A percentile needs a fraction, and one key in WITHIN GROUP.');
  const valueIndex = order.length;
  if (types[valueIndex].kind !== 'array') return types;
  throw new ArgumentError('A percentile is taken of numbers, not of arrays.', valueIndex);
}

/** The arguments of a percentile that understands WITHIN GROUP, where they come the other way round. */
export const eitherWayRound = {
  withinGroup: true,
  args: [new Spec<OneOrMany>({ ...fractions.shape, label: numeric.shape.label }).as('x'), fractions.as('fraction')],
  coerce: checkOrder,
} as const;
