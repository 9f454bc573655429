import {
  type AggregateSteps,
  arrayType,
  type Call,
  type CallSite,
  comparator,
  type NonNullValue,
  type Spec,
  t,
  type Value,
} from '@skep/core';
import { detacher } from './detacher.js';
import { checkSize, size } from './sizes.js';

interface Row {
  readonly value: Value;
  readonly key: Value;
}

interface Leaders {
  rows: Row[];
  /** Once k rows are known, the key that another must beat. */
  bar: Value;
}

type Steps = AggregateSteps<[value: Value, key: Value, k?: number], NonNullValue, Leaders, Row[]>;

interface ExtremeBy {
  readonly args: readonly [Spec<Value>, Spec<NonNullValue>, Spec<number, 'optional'>];
  coerce(call: Call): Call['types'];
  readonly returns: Spec<NonNullValue>;
  setup(site: CallSite): Steps;
}

function leaderSteps({ types }: CallSite, direction: 1 | -1, k: number, finish: (best: Row[]) => Value): Steps {
  const [ownValue, ownKey, compare] = [detacher(types[0]), detacher(types[1]), comparator(types[1])];
  // The sort is stable, which is what lets the first of equals win.
  const best = ({ rows }: Leaders): Row[] => rows.sort((a, b) => direction * compare(b.key, a.key)).slice(0, k);
  function offer(leaders: Leaders, value: Value, key: Value): Leaders {
    if (leaders.bar !== null && direction * compare(key, leaders.bar) <= 0) return leaders;
    const row = { value: ownValue(value), key: ownKey(key) };
    if (k === 1) {
      leaders.rows[0] = row;
      leaders.bar = row.key;
    } else if (leaders.rows.push(row) === 2 * k) {
      // Cutting back only now and then spreads the cost of a sort over k rows.
      leaders.rows = best(leaders);
      leaders.bar = leaders.rows[k - 1].key;
    }
    return leaders;
  }
  return {
    init: () => ({ rows: [], bar: null }),
    iterate: offer,
    terminatePartial: best,
    merge: (leaders, rows) => rows.reduce((all, { value, key }) => offer(all, value, key), leaders),
    terminate: (leaders) => finish(best(leaders)),
  };
}

/** What max_by (1) and min_by (-1) share. */
export function extremeBy(name: string, direction: 1 | -1): ExtremeBy {
  return {
    args: [t.any.as('value').nullable(), t.any.as('key'), size.as('k').optional()],
    coerce: (call) => checkSize(call, 2, `The k of ${name}`),
    returns: t.computed('any | array', ({ types }) => (types.length > 2 ? arrayType(types[0]) : types[0])),
    setup: (site) =>
      site.types.length > 2
        ? leaderSteps(site, direction, site.constants[2] as number, (best) => best.map(({ value }) => value))
        : leaderSteps(site, direction, 1, (best) => best[0]?.value ?? null),
  };
}
