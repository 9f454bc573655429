import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  commonTypeOfAll,
  DATE,
  Decimal,
  DOUBLE,
  defineUdaf,
  defineUdf,
  HiveDate,
  isIntegerType,
  nonNullCaster,
  overload,
  parseTypeName,
  Timestamp,
  t,
  toDate,
  typeName,
  ZonedTimestamp,
} from '../../index.js';

const day = HiveDate.of('2024-05-16');
const time = Timestamp.of('2024-05-16 01:00:00');

/** Gives the type and the value as which the function gets its argument. */
const receiver = (type, more = {}) => {
  let received: unknown;
  const f = defineUdf({
    name: 'f',
    args: [type],
    returns: t.boolean,
    setup:
      ({ types }) =>
      (value) => {
        received = [typeName(types[0]), value];
        return true;
      },
    ...more,
  }).using({ timeZone: 'Asia/Shanghai' });
  return (value) => f(value) && received;
};

describe('an argument', () => {
  test.each([
    [t.tinyint, 127, 'tinyint', 127],
    [t.float, 0.1, 'float', Math.fround(0.1)],
    [t.double, 2, 'double', 2],
    [t.bigint, 2 ** 40, 'bigint', 2n ** 40n],
    [t.varchar(2), 'abc', 'varchar(2)', 'ab'],
    [t.decimal(), Decimal.of('1.50'), 'decimal(3,2)', Decimal.of('1.50')],
    [t.array(t.double), [1, undefined, 2.5], 'array<double>', [1, null, 2.5]],
    [t.oneOf(t.double, t.bigint, t.int), 2, 'int', 2],
    [t.oneOf(t.array(t.int), t.array(t.string)), ['a'], 'array<string>', ['a']],
    [
      t.of(parseTypeName('map<string,array<bigint>>')),
      new Map([['a', [1]]]),
      'map<string,array<bigint>>',
      new Map([['a', [1n]]]),
    ],
    [t.oneOf(t.double, t.bigint), 2, 'double', 2],
    [t.oneOf(t.varchar(2), t.string), 'abc', 'string', 'abc'],
    [t.oneOf(t.array(t.float), t.array(t.double)), [null, 1, 0.1], 'array<double>', [null, 1, 0.1]],
    [t.array(t.oneOf(t.bigint, t.int)), [null, 1], 'array<int>', [null, 1]],
    [t.oneOf(t.struct({ a: t.int }), t.struct({ b: t.string })), { b: 'x' }, 'struct<b:string>', { b: 'x' }],
    [
      t.oneOf(t.struct({ a: t.int }), t.struct({ a: t.int, b: t.int })),
      { a: 1, b: 2 },
      'struct<a:int,b:int>',
      { a: 1, b: 2 },
    ],
    [t.matching('integer', (type) => (isIntegerType(type) ? DOUBLE : undefined)), 2 ** 40, 'double', 2 ** 40],
    [t.matching('number', () => DOUBLE), 3n, 'double', 3],
    [t.matching('time', () => DATE, [toDate]), time, 'date', day],
  ])('%#: is taken as its declared type', (type, value, name, received) => {
    expect(receiver(type)(value)).toEqual([name, received]);
  });

  test.each([
    [t.string, 5, 'the number 5'],
    [t.double, '5', 'the string "5"'],
    [t.int.lenient(), 2.5, 'the number 2.5'],
    [t.tinyint, 128, 'the number 128'],
    [t.timestamp, day, 'the date 2024-05-16'],
    [t.array(t.string), ['a', 1], '[the string "a" and the number 1]'],
    [t.struct({ id: t.int }), [1], '[the number 1]'],
    [t.struct({ userId: t.int }), { userid: 1 }, 'an Object'],
    [t.struct({ id: t.int }), new Date(0), 'a Date'],
    [t.matching('time', () => DATE), time, 'the timestamp 2024-05-16 01:00:00'],
  ])('%#: of another type is refused', (type, value, described) => {
    expect(() => receiver(type)(value)).toThrow(
      `f cannot take (${described}). Call it as f(arg1: ${type.shape.label}).`,
    );
  });

  test("a struct's fields are matched by name", () => {
    const [, value] = receiver(t.struct({ from: t.string, to: t.string }))({ to: 'b', via: 'c', from: 'a' });
    expect(value).toEqual({ from: 'a', to: 'b' });
  });

  test('is converted to what coerce names by the cast that goes with it', () => {
    const coerce = () => [DATE];
    expect(receiver(t.string, { coerce, cast: nonNullCaster })('2024-05-16')).toEqual(['date', day]);
    expect(() => receiver(t.string, { coerce })('2024-05-16')).toThrow('coerce needs a "cast"');
  });

  test('is copied, so that the function cannot change it', () => {
    const items = [1];
    expect(receiver(t.any)(items)[1]).not.toBe(items);
  });
});

describe('values of several types', () => {
  const midnightInShanghai = new ZonedTimestamp(Timestamp.of('2024-05-15 16:00:00'), 'Asia/Shanghai');

  test.each([
    [[1, 2n], 'bigint', [1n, 2n]],
    [[2n, 0.5, Decimal.of('1.5')], 'double', [2, 0.5, 1.5]],
    [[2, Decimal.of('1.5')], 'decimal(11,1)', [Decimal.of('2.0'), Decimal.of('1.5')]],
    [[day, time], 'timestamp', [Timestamp.of('2024-05-16'), time]],
    [[day, midnightInShanghai], 'timestamp with local time zone', [midnightInShanghai, midnightInShanghai]],
    [[1e10, 'a', day], 'string', ['1.0E10', 'a', '2024-05-16']],
  ])('%o become %s, in an array and in a column', (values, name, converted) => {
    expect(receiver(t.array(t.any))(values)).toEqual([`array<${name}>`, converted]);
    const collect = defineUdaf({
      name: 'collect',
      args: [t.any],
      returns: t.computed('array', ({ types }) => ({ kind: 'array', element: types[0] })),
      init: () => [],
      iterate: (list, value) => [...list, value],
      merge: (a, b) => [...a, ...b],
      terminate: (list) => list,
    });
    expect(collect.using({ timeZone: 'Asia/Shanghai' })(values.map((value) => [value]))).toEqual(converted);
  });

  const first = defineUdf({
    name: 'first',
    args: [t.any, t.any],
    coerce: ({ types }) => types.map(() => commonTypeOfAll(types)),
    returns: t.computed('any', ({ types }) => types[0]),
    evaluate: (a) => a,
  });

  test('meet across arguments, however deep they lie', () => {
    expect(first({ a: [1] }, { a: [Decimal.of('0.5')] })).toEqual({ a: [Decimal.of('1.0')] });
  });

  test('keep their fields apart, and lose none', () => {
    expect(first({ a: 1, b: 2 }, { b: 3, a: 4 })).toEqual({ a: 1, b: 2 });
    expect(() => first({ a: 1 }, { b: 2 })).toThrow('an Object where struct<a:int> was declared');
  });
});

test('the overload is the one that suits the value, whatever was called before', () => {
  const kindOf = defineUdf({
    name: 'kind_of',
    overloads: [t.double, t.bigint, t.int, t.string].map((type) =>
      overload({ args: [type], returns: t.string, evaluate: () => type.shape.label }),
    ),
  });
  const values = [2.5, 2, 2 ** 40, 2n, '2', 2, 2.5];
  expect(values.map((value) => kindOf(value))).toEqual([
    'double',
    'int',
    'double',
    'bigint',
    'string',
    'int',
    'double',
  ]);
});

test('a call gives the same after any others as it does first', () => {
  const primitive = fc.constantFrom(
    null,
    0,
    -0,
    127,
    128,
    -32769,
    2 ** 31,
    2 ** 60,
    0.5,
    1n,
    'a',
    true,
    day,
    time,
    Uint8Array.of(1),
    Decimal.of('1.5'),
    Decimal.of('10'),
  );
  const values = fc.array(fc.oneof(primitive, fc.array(primitive, { maxLength: 3 })), { minLength: 20, maxLength: 40 });
  const types = [
    t.tinyint,
    t.smallint,
    t.int,
    t.bigint,
    t.array(t.tinyint),
    t.array(t.oneOf(t.bigint, t.int, t.float)),
    t.any,
  ];
  const typeOf = defineUdf({
    name: 'type_of',
    overloads: types.map((type) =>
      overload({ args: [type], returns: t.string, setup: (site) => () => typeName(site.types[0]) }),
    ),
  });
  const outcome = (call, value) => {
    try {
      return call(value);
    } catch (error) {
      return error.message;
    }
  };
  fc.assert(
    fc.property(values, (all) => {
      expect(all.map((value) => outcome(typeOf, value))).toEqual(all.map((value) => outcome(typeOf.using({}), value)));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a constant that has been changed since the last call is set up anew, and an equal one is not', () => {
  let setups = 0;
  const isIn = defineUdf({
    name: 'is_in',
    args: [t.string, t.array(t.string).constant()],
    returns: t.boolean,
    setup({ constants }) {
      setups++;
      const words = new Set(constants[1]);
      return (word) => words.has(word);
    },
  });
  const words = ['a'];
  const before = isIn('b', words);
  words.push('b');
  expect([before, isIn('b', words), isIn('b', ['a', 'b']), setups]).toEqual([false, true, true, 2]);
});

describe('an argument that is left out', () => {
  const sum = defineUdaf({
    name: 'sum',
    args: [t.int, t.int.default(10), t.int.constant().default(0)],
    returns: t.int,
    init: () => 0,
    iterate: (total, x, weight) => total + x * weight,
    merge: (a, b) => a + b,
    terminate: (total) => total,
  });

  test('has its default, in the middle of a call and in only some rows', () => {
    expect([sum([[1, undefined, 0]]), sum([[1], [2, 3]])]).toEqual([10, 16]);
  });

  test('must not make a constant differ between rows', () => {
    expect(() => sum([[1], [1, 1, 1]])).toThrow('sum needs the same argument 3 in every row.');
  });
});
