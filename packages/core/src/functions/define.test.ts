import { describe, expect, test, vi } from 'vitest';
import {
  createContext,
  DATE,
  defineUdaf,
  defineUdf,
  defineUdtf,
  definitionOf,
  overload,
  parseTypeName,
  t,
} from '../index.js';

const bind = (fn, ...names) =>
  definitionOf(fn).bind({
    types: names.map((name) => parseTypeName(name)),
    constants: names.map(() => undefined),
    context: createContext(),
  });

describe('defineUdf', () => {
  const pad = defineUdf({
    name: 'Pad',
    args: [t.string.as('text'), t.int.as('width').default(3)],
    returns: t.string,
    evaluate: (text, width) => text.padEnd(width, '.'),
  });

  test('fills in defaults, and gives NULL for NULL without a call', () => {
    expect([pad('a'), pad('a', 2), pad(null), pad('a', null)]).toEqual(['a..', 'a.', null, null]);
  });

  test('passes NULL to an argument that asks for it', () => {
    const orZero = defineUdf({ name: 'or_zero', args: [t.int.nullable()], returns: t.int, evaluate: (n) => n ?? 0 });
    expect(orZero(null)).toBe(0);
  });

  test('refuses a wrong count or type, and says what to write', () => {
    expect(() => bind(pad)).toThrow('pad cannot take 0 arguments. Call it as pad(text: string, width: int = 3).');
    expect(() => bind(pad, 'string', 'double')).toThrow('got a double for "width". Try CAST(... AS INT).');
  });

  test('picks the overload that needs the least conversion', () => {
    const same = defineUdf({
      name: 'same',
      overloads: [t.double, t.bigint, t.string].map((type) =>
        overload({ args: [type], returns: type, evaluate: (x) => x }),
      ),
    });
    const chosen = ['int', 'float', 'varchar(3)', 'date'].map((type) => bind(same, type).returns.kind);
    expect(chosen).toEqual(['bigint', 'double', 'string', 'string']);
  });

  test('in a query, coerce has every cast', () => {
    const f = defineUdf({ name: 'f', args: [t.string], coerce: () => [DATE], returns: t.string, evaluate: String });
    expect(bind(f, 'string').parameters).toEqual([DATE]);
  });

  test('sets up once for many calls, with the settings that it was given', () => {
    const setup = vi.fn(
      ({ context }) =>
        (text) =>
          context.setting('prefix') + text,
    );
    const prefixed = defineUdf({ name: 'prefixed', args: [t.string], returns: t.string, setup });
    const call = prefixed.using({ settings: { prefix: '>' } });
    expect([call('a'), call('b'), setup.mock.calls.length]).toEqual(['>a', '>b', 1]);
  });

  test('a stateful function is not deterministic', () => {
    const next = defineUdf({ name: 'next', stateful: true, args: [], returns: t.int, evaluate: () => 1 });
    expect(definitionOf(next).deterministic).toBe(false);
  });
});

describe('defineUdaf', () => {
  const mean = defineUdaf({
    name: 'mean',
    args: [t.double],
    returns: t.double,
    init: () => ({ sum: 0, count: 0 }),
    iterate: ({ sum, count }, value) => ({ sum: sum + value, count: count + 1 }),
    merge: (a, b) => ({ sum: a.sum + b.sum, count: a.count + b.count }),
    terminate: ({ sum, count }) => (count === 0 ? undefined : sum / count),
  });

  test('skips NULL, and gives NULL for undefined', () => {
    expect([mean([[1], [null], [4]]), mean([])]).toEqual([2.5, null]);
  });

  test('names the kinds of values in a column that does not fit', () => {
    expect(() => mean([[1], [null], ['4.5'], [4n]])).toThrow(
      'mean cannot take (the number 1 and null and the string "4.5" and the bigint 4).',
    );
  });

  test('takes the state for the partial unless told otherwise', () => {
    const steps = bind(mean, 'double').instantiate();
    const partials = [1, 4].map((value) => steps.terminatePartial(steps.iterate(steps.init(), value)));
    expect(steps.terminate(partials.reduce((state, partial) => steps.merge(state, partial), steps.init()))).toBe(2.5);
  });
});

test('a table function gives the rows of close last, even after a NULL', () => {
  const letters = defineUdtf({
    name: 'letters',
    args: [t.string],
    columns: [t.string.as('letter')],
    process: (text) => Array.from(text, (letter) => [letter]),
    close: () => [['end']],
  });
  expect([letters('ab'), letters(null)]).toEqual([[['a'], ['b'], ['end']], [['end']]]);
});
