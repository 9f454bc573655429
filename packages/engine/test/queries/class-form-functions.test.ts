// Hive's classic UDF bugs, written out as they are in Java, give right answers here.

import {
  AbstractGenericUDAFResolver,
  GenericUDAFEvaluator,
  GenericUDF,
  GenericUDTF,
  PrimitiveObjectInspectorFactory as Inspectors,
  IntWritable,
  ObjectInspectorFactory,
  Text,
  UDAF,
  UDAFEvaluator,
  UDF,
  UDFArgumentLengthException,
} from '@skep/core';
import { expect, test } from 'vitest';
import { engineWith } from './sql.js';

class Reusing extends UDF {
  signatures = [this.signature([IntWritable], IntWritable)];
  result = new IntWritable();

  evaluate(n) {
    this.result.set(n === null ? -1 : n.get() * 10);
    return this.result;
  }
}

class Previous extends UDF {
  static description = { name: 'previous', stateful: true };
  signatures = [this.signature([IntWritable], IntWritable)];
  kept = null;

  evaluate(n) {
    const { kept } = this;
    this.kept = n;
    return kept;
  }
}

class OrElse extends GenericUDF {
  initialize(args) {
    if (args.length !== 2) throw new UDFArgumentLengthException('or_else takes two values.');
    return args[0];
  }

  evaluate([first, second]) {
    return first.get() ?? second.get();
  }

  getDisplayString([first, second]) {
    return `${first} ?? ${second}`;
  }
}

/** It keeps the Writables that it is given, and leaves its set-up to `init`. */
class KeepingEvaluator extends UDAFEvaluator {
  signatures = [this.signature([IntWritable], Text)];

  init() {
    this.kept = [];
  }

  iterate(n) {
    return this.merge([n]);
  }

  terminatePartial() {
    return this.kept;
  }

  merge(partial) {
    this.kept.push(...partial);
    return true;
  }

  terminate() {
    return new Text(this.kept.map(String).join());
  }
}

class Keeping extends UDAF {
  evaluators = [KeepingEvaluator];
}

class ModesEvaluator extends GenericUDAFEvaluator {
  init(mode) {
    this.stage = mode;
    return Inspectors.writableStringObjectInspector;
  }

  getNewAggregationBuffer() {
    return { text: '' };
  }

  reset(buffer) {
    buffer.text = '';
  }

  iterate(buffer, [n]) {
    buffer.text += `${n} `;
  }

  terminatePartial(buffer) {
    return this.terminate(buffer);
  }

  merge(buffer, partial) {
    buffer.text += `${partial} `;
  }

  terminate(buffer) {
    return new Text(buffer.text + this.stage);
  }
}

class Modes extends AbstractGenericUDAFResolver {
  getEvaluator() {
    return new ModesEvaluator();
  }
}

/** It forwards one array and one Writable again and again. */
class UpTo extends GenericUDTF {
  row = [new IntWritable()];

  initialize() {
    return ObjectInspectorFactory.getStandardStructObjectInspector(['m'], [Inspectors.writableIntObjectInspector]);
  }

  process([n]) {
    for (let m = 1; m <= (n?.get() ?? 0); m++) {
      this.row[0].set(m);
      this.forward(this.row);
    }
  }

  close() {
    this.forward([new IntWritable(0)]);
  }
}

const open = () => engineWith({ Reusing, Previous, OrElse, Keeping, Modes, UpTo, 'com.acme.Reusing': Reusing });

test.each([
  [
    'a returned Writable may be reused',
    'SELECT reusing(5) - reusing(1), reusing(n) - reusing(n + 1) FROM t LIMIT 1',
    [[40, -10]],
  ],
  ['a class receives NULLs', 'SELECT collect_list(reusing(n)) FROM t', [[[10, 20, 30, -1]]]],
  [
    'an argument may be kept',
    'SELECT previous(n), previous(-n) FROM t WHERE n < 3',
    [
      [null, null],
      [1, -1],
    ],
  ],
  [
    'an argument is computed only if asked for',
    'SELECT or_else(n, CAST(assert_true(n IS NULL) AS int)) FROM t',
    [[1], [2], [3], [null]],
  ],
  [
    'each group has an evaluator, and init is called',
    'SELECT keeping(n) FROM t GROUP BY n % 2',
    [['1,3'], ['2'], ['null']],
  ],
  ['an evaluator runs over no rows', 'SELECT keeping(n) FROM t WHERE false', [['']]],
  ['rows go to PARTIAL1, and partials to FINAL', 'SELECT modes(n) FROM t WHERE n < 3', [['1 2 PARTIAL1 FINAL']]],
  ['a forwarded row may be reused', 'SELECT up_to(n) FROM t WHERE n = 2', [[1], [2], [0]]],
  ['CREATE FUNCTION finds an export', "CREATE TEMPORARY FUNCTION f AS 'com.acme.Reusing'; SELECT f(1)", [[10]]],
])('%s', async (_, sql, expected) => {
  expect(await (await open()).rows(sql)).toEqual(expected);
});

test('a GenericUDF words its own refusal, and its line in a plan', async () => {
  const { rows, error } = await open();
  expect(await error('SELECT or_else(1)')).toMatchInlineSnapshot(`"or_else takes two values."`);
  expect(await rows('EXPLAIN SELECT n FROM t WHERE or_else(n, 0) > 1')).toContainEqual([
    expect.stringContaining('Filter n ?? 0 > 1'),
  ]);
});
