import { BOOLEAN } from '@skep/core';
import { emitWrite } from '../execute/compile/encode.js';
import { unlessNull } from '../execute/compile/nulls.js';
import { codecFor } from '../execute/encoding/codec.js';
import { KeyTable, NOT_FOUND } from '../execute/encoding/key-table.js';
import { type Constant, operation } from '../plan/expression.js';
import { anyOf, test } from '../plan/expression-tools.js';
import { comparable } from './comparable.js';
import { once } from './once.js';
import type { Operator } from './operator.js';

/** Up to this many comparisons are quicker than one look-up. */
const SHORT_LIST = 4;

export const membership: Operator = {
  name: 'in',
  usage: 'a IN (b, ...)',
  summary: 'Whether a equals any item; NULL if it equals none and it or an item is NULL.',
  arity: [2, Number.POSITIVE_INFINITY],
  bind(args, site) {
    const [value, ...items] = comparable(args, site);
    if (items.length > SHORT_LIST && items.every((item) => item.kind === 'constant'))
      return operation('in', [value, ...items], BOOLEAN);
    return once(value, (subject) => anyOf(items.map((item) => test('=', subject, item))));
  },
  emit({ args: [subject, ...items] }, loop) {
    const values = (items as Constant[]).map((item) => item.value);
    const [table, codec] = [new KeyTable(), codecFor(subject.type, 'key')];
    for (const value of values) {
      codec.write(table.writer, value);
      table.intern();
    }
    const value = loop.value(subject);
    return unlessNull([subject], [value], loop, () => {
      emitWrite(loop.ref(table.writer), [value], [subject], 'key', loop);
      return `${loop.ref(table)}.find() !== ${NOT_FOUND} || ${values.includes(null) ? 'null' : 'false'}`;
    });
  },
};
