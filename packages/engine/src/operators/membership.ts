import { BOOLEAN, isNumericType, isTextType, parseDouble } from '@skep/core';
import { writeCode } from '../execute/compile/encode.js';
import { unlessNull } from '../execute/compile/nulls.js';
import { codecFor } from '../execute/encoding/codec.js';
import { KeyTable, NOT_FOUND } from '../execute/encoding/key-table.js';
import { type Constant, type Expression, operation } from '../plan/expression.js';
import { anyOf, FALSE, test } from '../plan/expression-tools.js';
import { comparable } from './comparable.js';
import { once } from './once.js';
import type { Operator } from './operator.js';

/** Up to this many comparisons are quicker than one look-up. */
const SHORT_LIST = 4;

/** Hive drops the texts that are no numbers from a numeric column's list, where they would otherwise count as NULL. */
function withoutUnreadable(args: readonly Expression[]): readonly Expression[] {
  if (args[0].kind !== 'column' || !isNumericType(args[0].type)) return args;
  return args.filter(
    (arg) => arg.kind !== 'constant' || typeof arg.value !== 'string' || parseDouble(arg.value) !== null,
  );
}

export const membership: Operator = {
  name: 'in',
  usage: 'a IN (b, ...)',
  summary: 'Whether a equals any item; NULL if it equals none and it or an item is NULL.',
  arity: [2, Number.POSITIVE_INFINITY],
  bind(given, site) {
    const args = withoutUnreadable(given);
    if (args.length === 1) return FALSE;
    const [subjectIsText, ...areTexts] = args
      .filter(({ type }) => type.kind !== 'void')
      .map(({ type }) => isTextType(type));
    // One number among texts must not turn every comparison into one of numbers.
    if (subjectIsText && areTexts.includes(true) && areTexts.includes(false)) {
      return once(args[0], (text) => anyOf(args.slice(1).map((item) => test('=', ...comparable([text, item], site)))));
    }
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
      loop.line(writeCode(loop.ref(table.writer), value, subject.type, 'key', loop));
      return `${loop.ref(table)}.find() !== ${NOT_FOUND} || ${values.includes(null) ? 'null' : 'false'}`;
    });
  },
};
