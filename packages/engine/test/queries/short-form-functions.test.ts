// What the engine promises to a function, seen from SQL.

import { defineUdaf, defineUdf, defineUdtf, t } from '@skep/core';
import { describe, expect, it } from 'vitest';
import { engineWith } from './sql.js';

const ofInt = (name, evaluate, more = {}) =>
  defineUdf({ name, args: [t.int.as('n')], returns: t.int, evaluate, ...more });

/** The identity, which records what it is called with. */
function spy(more = {}) {
  const calls = [];
  const record = (n) => {
    calls.push(n);
    return n;
  };
  return { calls, udf: ofInt('spy', record, more) };
}

const picky = ofInt('picky', (n) => {
  if (n === 2) throw new Error('not two');
  return n;
});

describe('a scalar function', () => {
  it('is spared NULLs, and is called once a row however often it is written', async () => {
    const { calls, udf } = spy();
    const { rows } = await engineWith([udf]);
    expect(await rows('SELECT spy(n), spy(n) + 1 FROM t WHERE spy(n) <> 2')).toEqual([
      [1, 2],
      [3, 4],
    ]);
    expect(calls).toEqual([1, 2, 3]);
  });

  it('is called once in all for constant arguments', async () => {
    const { calls, udf } = spy();
    const { rows } = await engineWith([udf]);
    expect(await rows('SELECT sum(spy(7)) FROM t')).toEqual([[28n]]);
    expect(calls).toEqual([7]);
  });

  it('is neither folded nor shared if it is not deterministic', async () => {
    const { calls, udf } = spy({ deterministic: false });
    const { rows } = await engineWith([udf]);
    await rows('SELECT spy(7), spy(7) FROM t');
    expect(calls).toHaveLength(8);
  });

  it('has a state for each call site, and sees every row in order, if it is stateful', async () => {
    const setup = () => {
      let count = 0;
      return () => ++count;
    };
    const { rows } = await engineWith([defineUdf({ name: 'seq', args: [], returns: t.int, stateful: true, setup })]);
    expect(await rows('SELECT * FROM (SELECT n, seq() a, seq() b FROM t) s WHERE n > 1 AND a > 0')).toEqual([
      [2, 2, 2],
      [3, 3, 3],
    ]);
  });

  it.each([
    'SELECT sum(CASE WHEN n <> 2 THEN picky(n) END) + 0 * sum(CASE WHEN n <> 2 THEN picky(n) ELSE 0 END) FROM t',
    'SELECT sum(IF(n = 2, 0, picky(n))) FROM t',
    'SELECT sum(coalesce(IF(n = 2, 0, NULL), picky(n))) FROM t',
    'SELECT sum(IF(n > 5, picky(2), 1)) FROM t',
    'SELECT sum(n) FROM t WHERE n <> 2 AND picky(n) > 0',
    'SELECT sum(n) - 2 FROM t WHERE n = 2 OR picky(n) > 0',
    'SELECT sum(n) FROM (SELECT n FROM t WHERE n <> 2) s WHERE picky(n) > 0',
    'SELECT sum(a.n) FROM t a JOIN t b ON a.n = b.n WHERE a.n + b.n <> 4 AND picky(a.n) > 0',
    'SELECT sum(n) FROM t WHERE n IN (SELECT n FROM t WHERE n <> 2) AND picky(n) > 0',
  ])('is never called ahead of its guard: %s', async (sql) => {
    const { rows } = await engineWith([picky]);
    expect(await rows(sql)).toEqual([[4n]]);
  });

  it('is told which arguments are constant, folded ones too', async () => {
    const setup =
      ({ constants }) =>
      (key) =>
        `${key} ${constants[0] === undefined ? 'varies' : 'is constant'}`;
    const { rows } = await engineWith([defineUdf({ name: 'f', args: [t.string], returns: t.string, setup })]);
    expect(await rows("SELECT f('k'), f(lower('K')), f(IF(n = 1, 'k', '')) FROM t LIMIT 1")).toEqual([
      ['k is constant', 'k is constant', 'k varies'],
    ]);
  });

  it('can set itself up asynchronously, from a file of ADD FILE and a setting', async () => {
    async function setup({ context }) {
      await new Promise((resolve) => setImmediate(resolve));
      const words = new TextDecoder().decode(context.readFile('words.txt')).split(' ');
      return (n) => words[n] + context.setting('suffix');
    }
    const word = defineUdf({ name: 'word', args: [t.int], returns: t.string, setup });
    const { rows, error } = await engineWith([word], { 'words.txt': 'zero one two' });
    expect(await error('SELECT word(n) FROM t')).toMatchInlineSnapshot(
      `"Setting up word failed: No file "words.txt" has been added. Put ADD FILE words.txt; before this."`,
    );
    expect(await rows('ADD FILE words.txt; SET suffix=!; SELECT word(0), word(n) FROM t WHERE n < 3')).toEqual([
      ['zero!', 'one!'],
      ['zero!', 'two!'],
    ]);
  });

  it('cannot harm other rows or columns by changing its argument', async () => {
    const pop = defineUdf({ name: 'pop', args: [t.array(t.int)], returns: t.int, evaluate: (items) => items.pop() });
    const { rows } = await engineWith([pop]);
    expect(await rows('SELECT pop(a), a FROM (SELECT collect_list(n) a FROM t) s, t LIMIT 2')).toEqual([
      [3, [1, 2, 3]],
      [3, [1, 2, 3]],
    ]);
  });

  it('is named, with its arguments, when it throws or gives the wrong type', async () => {
    const { error } = await engineWith([picky, ofInt('half', (n) => n / 2), ofInt('later', async (n) => n)]);
    expect(await error('SELECT picky(n) FROM t')).toMatchInlineSnapshot(`"picky(2) failed: not two"`);
    expect(await error('SELECT picky(2)')).toMatchInlineSnapshot(`"picky(2) failed: not two"`);
    expect(await error('SELECT half(n) FROM t')).toMatchInlineSnapshot(
      `"half(1) returned the number 0.5 where int was declared."`,
    );
    expect(await error('SELECT later(n) FROM t')).toMatchInlineSnapshot(
      `"later(1) returned a Promise where int was declared."`,
    );
    expect(await error('SELECT half(array(n)) FROM t')).toMatchInlineSnapshot(
      `"half(n: int) got an array<int> for "n"."`,
    );
  });
});

describe('an aggregate', () => {
  const steps = {
    name: 'trace',
    args: [t.int],
    returns: t.string,
    init: () => 'init',
    iterate: (state, n) => `iterate(${state}, ${n})`,
    terminatePartial: (state) => `partial(${state})`,
    merge: (state, partial) => `merge(${state}, ${partial})`,
    terminate: (state) => `terminate(${state})`,
  };

  it('goes through every step, even on a few rows', async () => {
    const { rows } = await engineWith([defineUdaf(steps)]);
    expect(await rows('SELECT trace(n) FROM t WHERE n IS NULL OR n < 3')).toEqual([
      ['terminate(merge(init, partial(iterate(iterate(init, 1), 2))))'],
    ]);
  });

  it('gives one row for no rows, unless there is a GROUP BY', async () => {
    const { rows } = await engineWith([defineUdaf(steps)]);
    expect(await rows('SELECT trace(n) FROM t WHERE n < 0')).toEqual([[expect.stringMatching(/^terminate\(/)]]);
    expect(await rows('SELECT trace(n) FROM t WHERE n < 0 GROUP BY n')).toEqual([]);
  });

  it('works with DISTINCT, and over a window without one row disturbing the next', async () => {
    const drain = defineUdaf({
      ...steps,
      name: 'drain',
      init: () => [],
      iterate: (state, n) => [...state, n],
      terminatePartial: (state) => state,
      merge: (state, partial) => [...state, ...partial],
      terminate: (state) => state.splice(0).join(''),
    });
    const { rows } = await engineWith([drain]);
    expect(await rows('SELECT drain(DISTINCT n % 2), drain(n) FROM t')).toEqual([['10', '123']]);
    expect(await rows('SELECT drain(n) OVER (ORDER BY n) FROM t')).toEqual([['1'], ['12'], ['123'], ['123']]);
  });

  it('may keep its own classes in a partial only if it declares them', async () => {
    class Box {
      total = 0;
      read() {
        return String(this.total);
      }
    }
    const boxed = {
      ...steps,
      init: () => new Box(),
      iterate: (box, n) => Object.assign(box, { total: box.total + n }),
      terminatePartial: (box) => box,
      merge: (_, partial) => partial,
      terminate: (box) => box.read(),
    };
    const { rows, error } = await engineWith([
      defineUdaf(boxed),
      defineUdaf({ ...boxed, name: 'declared', classes: [Box] }),
    ]);
    expect(await rows('SELECT declared(n) FROM t')).toEqual([['6']]);
    expect(await error('SELECT trace(n) FROM t')).toMatchInlineSnapshot(
      `"The terminatePartial step of trace failed: it holds a Box, which cannot travel between threads. Use plain data, or list Box in "classes"."`,
    );
  });

  it('is named, with the step, when it fails', async () => {
    const fail = () => {
      throw new Error('no');
    };
    const failing = ['init', 'iterate', 'merge'].map((step) =>
      defineUdaf({ ...steps, name: `bad_${step}`, [step]: fail }),
    );
    const { error } = await engineWith([...failing, defineUdaf({ ...steps, terminate: () => 1 })]);
    expect(await error('SELECT bad_init(n) FROM t')).toMatchInlineSnapshot(`"The init step of bad_init failed: no"`);
    expect(await error('SELECT bad_iterate(n) FROM t')).toMatchInlineSnapshot(`"bad_iterate(1) failed: no"`);
    expect(await error('SELECT bad_merge(n) FROM t')).toMatchInlineSnapshot(`"The merge step of bad_merge failed: no"`);
    expect(await error('SELECT trace(n) FROM t')).toMatchInlineSnapshot(
      `"The terminate step of trace returned the number 1 where string was declared."`,
    );
  });
});

describe('a table function', () => {
  const declaration = { args: [t.int], columns: [t.int.as('m')] };

  it('may give its rows only from close, having seen every row', async () => {
    function setup() {
      let total = 0;
      const process = (n) => {
        total += n;
        return [];
      };
      return { process, close: () => [[total]] };
    }
    const { rows } = await engineWith([defineUdtf({ name: 'total', ...declaration, setup })]);
    expect(await rows('SELECT total(n) FROM t')).toEqual([[6]]);
    expect(await rows('SELECT m FROM t LATERAL VIEW total(n) v')).toEqual([[6]]);
  });

  it('is stopped by LIMIT', async () => {
    function* process(n) {
      for (let m = n; ; m++) yield [m];
    }
    const { rows } = await engineWith([defineUdtf({ name: 'endless', ...declaration, process })]);
    expect(await rows('SELECT endless(n) FROM t LIMIT 2')).toEqual([[1], [2]]);
  });

  it('is named when a row does not fit its columns', async () => {
    const giving = (name, row) => defineUdtf({ name, ...declaration, process: () => [row] });
    const { error } = await engineWith([giving('wide', [1, 2]), giving('texty', ['x'])]);
    expect(await error('SELECT wide(n) FROM t')).toMatchInlineSnapshot(
      `"wide(1) failed: each row must be an array of 1 value, but it gave a row of 2."`,
    );
    expect(await error('SELECT texty(n) FROM t')).toMatchInlineSnapshot(
      `"texty(1) returned the string "x" where int was declared."`,
    );
  });
});
