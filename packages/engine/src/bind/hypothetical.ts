// `rank(x) WITHIN GROUP (ORDER BY k)` and its kin: where a row with the value x would stand among a group's rows.
// Each is arithmetic on a count of the rows that sort before x.

import { DOUBLE } from '@skep/core';
import { SkepError } from '../errors.js';
import type { Call, OrderItem, Expression as Syntax } from '../parse/expression-syntax.js';
import type { Expression } from '../plan/expression.js';
import { nullsComeFirst } from './arguments.js';
import type { Clause } from './context.js';

const NAMES = new Set(['rank', 'dense_rank', 'percent_rank', 'cume_dist']);

export function isHypothetical({ name, withinGroup, over }: Call): boolean {
  return withinGroup !== undefined && over === undefined && NAMES.has(name);
}

export function bindHypothetical({ name, args, withinGroup = [], at }: Call, clause: Clause): Expression {
  if (args.length !== withinGroup.length)
    throw new SkepError(`${name} needs one argument for each key of WITHIN GROUP.`, at);
  const call = (callee: string, ...given: Syntax[]): Call => ({ kind: 'call', name: callee, args: given, at });
  const one: Syntax = { kind: 'literal', form: 'number', text: '1', at };
  const keyIsBefore = (item: OrderItem, value: Syntax): Syntax => {
    // Here Hive's NULLS FIRST makes NULL the smallest value, which DESC then puts last.
    const [first, second] =
      nullsComeFirst(item, clause) !== item.descending ? [item.value, value] : [value, item.value];
    const byNulls = call('and', call('isnull', first), call('isnotnull', second));
    return call('or', call(item.descending ? '>' : '<', item.value, value), byNulls);
  };
  const isBefore = (onTie: boolean): Syntax =>
    withinGroup.reduceRight<Syntax>(
      (rest, item, i) => call('or', keyIsBefore(item, args[i]), call('and', call('<=>', item.value, args[i]), rest)),
      { kind: 'literal', form: 'boolean', text: String(onTie), at },
    );
  const counted = name === 'dense_rank' ? call('struct', ...withinGroup.map(({ value }) => value)) : one;
  const branches = [{ when: isBefore(name === 'cume_dist'), result: counted }];
  const before: Call = { ...call('count', { kind: 'case', branches, at }), distinct: name === 'dense_rank' };
  const rows: Syntax = { kind: 'cast', value: call('count', one), type: DOUBLE, at };
  const position = call('+', before, one);
  const shares: Record<string, Syntax> = {
    percent_rank: call('/', before, rows),
    cume_dist: call('/', position, call('+', rows, one)),
  };
  return clause.context.bindExpression(shares[name] ?? position, clause);
}
