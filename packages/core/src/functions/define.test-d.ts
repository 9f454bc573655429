// Checked by `tsc`: each line under @ts-expect-error must fail to compile.
import { expectTypeOf } from 'vitest';
import { type Decimal, defineUdaf, defineUdf, defineUdtf, overload, t } from '../index.js';

const pad = defineUdf({
  name: 'pad',
  args: [t.string, t.int.default(2), t.string.nullable().optional()],
  returns: t.string,
  evaluate(text, width, fill) {
    expectTypeOf(text).toEqualTypeOf<string>();
    expectTypeOf(width).toEqualTypeOf<number>();
    expectTypeOf(fill).toEqualTypeOf<string | null | undefined>();
    return text.padEnd(width, fill ?? ' ');
  },
  examples: [{ args: ['a'], result: 'a ' }],
});
expectTypeOf(pad('a')).toEqualTypeOf<string | null>();
// @ts-expect-error a number is not a string
pad(1);
// @ts-expect-error the first argument is required
pad();

// @ts-expect-error the result is not an int
defineUdf({ name: 'f', args: [t.string], returns: t.int, evaluate: (text) => text });
// @ts-expect-error a bigint is not a number
defineUdf({ name: 'f', args: [t.bigint], returns: t.bigint, evaluate: (value: number) => BigInt(value) });
// @ts-expect-error evaluate may not be async
defineUdf({ name: 'f', args: [], returns: t.int, evaluate: async () => 1 });
// @ts-expect-error a nullable argument may be null
defineUdf({ name: 'f', args: [t.string.nullable()], returns: t.int, evaluate: (text) => text.length });
// @ts-expect-error an example's result has the declared type
defineUdf({ name: 'f', args: [], returns: t.int, evaluate: () => 1, examples: [{ args: [], result: '1' }] });
// @ts-expect-error a struct needs all of its fields
defineUdf({ name: 'f', args: [], returns: t.struct({ a: t.int, b: t.int }), evaluate: () => ({ a: 1 }) });

const total = defineUdf({
  name: 'total',
  args: [t.array(t.int), t.int.rest()],
  returns: t.int,
  setup:
    () =>
    (items, ...more) =>
      [...items, ...more].reduce<number>((sum, item) => sum + (item ?? 0), 0),
});
expectTypeOf(total([1, null], 2, 3)).toEqualTypeOf<number | null>();

const later = defineUdf({ name: 'later', args: [t.string], returns: t.int, setup: async () => (text) => text.length });
expectTypeOf(later('a')).toEqualTypeOf<Promise<number | null>>();

const twice = defineUdf({
  name: 'twice',
  overloads: [
    overload({ args: [t.bigint], returns: t.bigint, evaluate: (value) => value * 2n }),
    overload({ args: [t.decimal()], returns: t.decimal(), evaluate: (value) => value.add(value) }),
  ],
  examples: [{ args: [1n], result: 2n }],
});
expectTypeOf(twice(1n)).toEqualTypeOf<bigint | null>();
expectTypeOf(twice({} as Decimal)).toEqualTypeOf<Decimal | null>();
// @ts-expect-error no overload takes a string
twice('1');

const longest = defineUdaf({
  name: 'longest',
  args: [t.string],
  returns: t.int,
  init: () => 0,
  iterate: (most, text) => Math.max(most, text.length),
  merge: (most, partial) => Math.max(most, partial),
  terminate: (most) => most,
});
expectTypeOf(longest([['a'], [null]])).toEqualTypeOf<number | null>();

defineUdaf({
  name: 'kinds',
  args: [t.string],
  returns: t.int,
  setup: () => ({
    init: () => new Set<string>(),
    iterate: (seen, text) => seen.add(text),
    terminatePartial: (seen) => [...seen],
    merge: (seen, partial) => new Set([...seen, ...partial.map((text) => text.trim())]),
    terminate: (seen) => seen.size,
  }),
});

const steps = { init: () => 0, merge: (a: number, b: number) => a + b, terminate: (sum: number) => sum };
// @ts-expect-error iterate must return the state
defineUdaf({ name: 'f', args: [t.int], returns: t.int, ...steps, iterate: (_sum: number, _value: number): void => {} });
// @ts-expect-error the result is not a string
defineUdaf({ name: 'f', args: [t.int], returns: t.string, ...steps, iterate: (sum: number) => sum });

const words = defineUdtf({
  name: 'words',
  args: [t.string],
  columns: [t.int.as('position'), t.string.as('word')],
  *process(text) {
    for (const [position, word] of text.split(' ').entries()) yield [position, word];
  },
});
expectTypeOf(words('a b')[0][1]).toEqualTypeOf<string | null>();
defineUdtf({ name: 'f', args: [t.string], columns: [t.string], process: (text) => text.split('').map((c) => [c]) });
// @ts-expect-error the column is an int
defineUdtf({ name: 'f', args: [t.string], columns: [t.int], process: (text) => [[text]] });

const numbered = defineUdtf({
  name: 'numbered',
  args: [t.string],
  columns: [t.int, t.string],
  async setup() {
    let count = 0;
    return { process: (text) => [[++count, text]], close: () => [[count, null]] };
  },
});
expectTypeOf(numbered('a')).toEqualTypeOf<Promise<(readonly [number | null, string | null])[]>>();

const weighed = defineUdaf({
  name: 'weighed',
  args: [t.double],
  returns: t.double,
  setup: async () => ({
    init: () => 0,
    iterate: (sum, value) => sum + value,
    merge: (sum, partial) => sum + partial,
    terminate: (sum) => sum,
  }),
});
expectTypeOf(weighed([[1]])).toEqualTypeOf<Promise<number | null>>();
