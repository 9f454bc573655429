import { describe, expect, test } from 'vitest';
import {
  AbstractGenericUDAFResolver,
  callableClass,
  createContext,
  DOUBLE,
  DoubleWritable,
  GenericUDAFEvaluator,
  LongWritable,
  Mode,
  ObjectInspectorFactory,
  PrimitiveObjectInspectorUtils,
  PrimitiveObjectInspectorFactory as Primitives,
  pack,
  Text,
  UDAF,
  UDAFEvaluator,
  UDFArgumentTypeException,
  unpack,
} from '../../index.js';

class Tally {
  sum = new DoubleWritable();
  count = 0;

  add(sum, count) {
    this.sum.set(this.sum.get() + sum);
    this.count += count;
  }

  mean() {
    return this.count === 0 ? null : new DoubleWritable(this.sum.get() / this.count);
  }
}

class MeanEvaluator extends UDAFEvaluator {
  static shared = new Tally();
  signatures = [this.signature([DoubleWritable], DoubleWritable)];
  classes = [Tally];

  init() {
    this.tally = new Tally();
  }

  iterate(value) {
    if (value !== null) this.tally.add(value.get(), 1);
  }

  terminatePartial() {
    MeanEvaluator.shared.sum.set(this.tally.sum.get());
    MeanEvaluator.shared.count = this.tally.count;
    return MeanEvaluator.shared;
  }

  merge(partial) {
    if (partial.mean() !== null) this.tally.add(partial.sum.get(), partial.count);
  }

  terminate() {
    return this.tally.mean();
  }
}

class GenericMean extends GenericUDAFEvaluator {
  partial = [new DoubleWritable(), new LongWritable()];

  init(mode, [input]) {
    this[mode === Mode.PARTIAL1 ? 'rows' : 'partials'] = input;
    if (mode === Mode.FINAL) return Primitives.writableDoubleObjectInspector;
    const fields = [Primitives.writableDoubleObjectInspector, Primitives.writableLongObjectInspector];
    return ObjectInspectorFactory.getStandardStructObjectInspector(['sum', 'count'], fields);
  }

  getNewAggregationBuffer() {
    return {};
  }

  reset(buffer) {
    buffer.tally = new Tally();
  }

  iterate({ tally }, [value]) {
    if (value !== null) tally.add(PrimitiveObjectInspectorUtils.getDouble(value, this.rows), 1);
  }

  terminatePartial({ tally }) {
    this.partial[0].set(tally.sum.get());
    this.partial[1].set(tally.count);
    return this.partial;
  }

  merge({ tally }, partial) {
    const [sum, count] = this.partials.getStructFieldsDataAsList(partial);
    tally.add(sum.get(), Number(count.get()));
  }

  terminate({ tally }) {
    return tally.mean();
  }
}

class Mean extends UDAF {
  evaluators = [MeanEvaluator];
}

class MeanResolver extends AbstractGenericUDAFResolver {
  getEvaluator([type]) {
    if (type.getTypeName() === 'string') throw new UDFArgumentTypeException(0, 'Only numbers have a mean.');
    return new GenericMean();
  }
}

describe.each([Mean, MeanEvaluator, MeanResolver, GenericMean].map((form) => [form.name, form]))(
  '%s',
  (_name, form) => {
    const binding = form.definition.bind({ types: [DOUBLE], constants: [undefined], context: createContext() });
    const steps = binding.instantiate();
    const iterated = (values) => values.reduce((state, value) => steps.iterate(state, value), steps.init());
    const travel = (partial) => unpack(structuredClone(pack(partial, binding.classes)), binding.classes);
    const merged = (states) =>
      states
        .map((state) => steps.terminatePartial(state))
        .reduce((state, partial) => steps.merge(state, travel(partial)), steps.init());

    test('all in one, partial then final, and merged twice agree, though every partial is one object', () => {
      const runs = () => [[1, null], [2, 3], [], [10]].map(iterated);
      const twice = merged([merged(runs().slice(0, 2)), merged(runs().slice(2))]);
      expect([iterated([1, null, 2, 3, 10]), merged(runs()), twice].map((state) => steps.terminate(state))).toEqual([
        4, 4, 4,
      ]);
    });

    test('rows may follow a terminate, as in a running window', () => {
      const state = iterated([1]);
      expect([steps.terminate(state), steps.terminate(steps.iterate(state, 3))]).toEqual([1, 2]);
    });

    test('no rows give a result', () => {
      expect(steps.terminate(steps.init())).toBeNull();
    });

    test('it can be called directly', () => {
      expect(callableClass(form)([[1], [2]])).toBe(1.5);
    });
  },
);

test('a resolver refuses arguments before any row is read', () => {
  expect(() => callableClass(MeanResolver)([['a']])).toThrow('Only numbers have a mean.');
});

test('a partial with a class that was not declared fails even for one row', () => {
  class Undeclared extends MeanEvaluator {
    classes = [];
  }
  expect(() => callableClass(Undeclared)([[1]])).toThrow('list Tally in "classes"');
});

test('the types choose the evaluator, which sees what its UDAF loaded', async () => {
  class Label extends MeanEvaluator {
    signatures = [this.signature([Text], Text)];

    constructor(udaf) {
      super();
      this.udaf = udaf;
    }

    iterate() {}

    terminate() {
      return new Text(this.udaf.label);
    }
  }
  class Either extends UDAF {
    evaluators = [MeanEvaluator, Label];

    async configure(context) {
      this.label = context.setting('label');
    }
  }
  const either = callableClass(Either).using({ settings: { label: 'text' } });
  expect([await either([[2]]), await either([['a']])]).toEqual([2, 'text']);
});
