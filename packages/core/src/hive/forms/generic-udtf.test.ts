import { expect, test } from 'vitest';
import {
  callableClass,
  GenericUDTF,
  IntWritable,
  ObjectInspectorFactory,
  PrimitiveObjectInspectorFactory as Primitives,
  Text,
} from '../../index.js';

class Words extends GenericUDTF {
  row = [new Text(), new IntWritable()];

  initialize() {
    const columns = [Primitives.writableStringObjectInspector, Primitives.writableIntObjectInspector];
    return ObjectInspectorFactory.getStandardStructObjectInspector(['word', 'n'], columns);
  }

  process([text]) {
    for (const word of String(text).split(' ')) {
      this.row[0].set(word);
      this.row[1].set(this.row[1].get() + 1);
      this.forward(this.row);
    }
  }

  close() {
    this.forward([null, this.row[1]]);
  }
}

test('a reused row is copied each time it is forwarded, from close too', () => {
  expect(callableClass(Words)('a b')).toEqual([
    ['a', 1],
    ['b', 2],
    [null, 2],
  ]);
});

test('process receives NULL', () => {
  expect(callableClass(Words)(null)[0]).toEqual(['null', 1]);
});

test('a row of the wrong length is an error', () => {
  class Short extends Words {
    process(args) {
      this.forward(args);
    }
  }
  expect(() => callableClass(Short)('a')).toThrow(
    'forward() needs an array of 2, one for each column, and got one of 1.',
  );
});
