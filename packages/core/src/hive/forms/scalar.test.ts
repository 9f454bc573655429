import { expect, test } from 'vitest';
import * as core from '../../index.js';

const { callableClass, createContext, GenericUDF, INT, IntWritable, STRING, Text, t, UDF } = core;
const Primitives = core.PrimitiveObjectInspectorFactory;

const bind = (form, types, constants = []) => form.definition.bind({ types, constants, context: createContext() });

class PadURLText extends UDF {
  signatures = [this.signature([Text], Text), this.signature([Text, IntWritable], Text)];

  evaluate(text, width = new IntWritable(3)) {
    return new Text(text === null ? 'none' : text.toString().padEnd(width.get(), '.'));
  }
}

class FirstOf extends GenericUDF {
  static description = { name: 'first_of', summary: 'The first argument that is not NULL.' };

  initialize(args) {
    if (args.length === 0) throw new core.UDFArgumentLengthException('first_of needs an argument.');
    const odd = args.findIndex((arg) => arg.getTypeName() !== args[0].getTypeName());
    if (odd >= 0) throw new core.UDFArgumentTypeException(odd, 'The types differ.');
    return args[0];
  }

  evaluate(args) {
    return args.find((arg) => arg.get() !== null)?.get() ?? null;
  }

  getDisplayString(children) {
    return this.getStandardDisplayString('first', children);
  }
}

test('subclasses are functions, and nothing that core exports is', () => {
  expect([PadURLText, FirstOf].every(core.isHiveFunction)).toBe(true);
  expect(Object.values(core).filter(core.isHiveFunction)).toEqual([]);
});

test('the SQL name is the described one, or the class name in snake_case', () => {
  class Random extends FirstOf {
    static description = { deterministic: false };
  }
  class MoreRandom extends Random {}
  expect(PadURLText.definition.name).toBe('pad_url_text');
  expect(FirstOf.definition).toMatchObject({ name: 'first_of', deterministic: true });
  expect(MoreRandom.definition).toMatchObject({ name: 'more_random', deterministic: false });
});

test('a UDF is called by its signatures, with NULLs and converted arguments', () => {
  const pad = callableClass(PadURLText);
  expect([pad('a'), pad('a', 2), pad(null), pad(7)]).toEqual(['a..', 'a.', 'none', '7..']);
  expect(() => pad('a', 1, 2)).toThrow('pad_url_text cannot take 3 arguments.');
  expect(PadURLText.definition.signatures).toEqual(['(arg1: string): string', '(arg1: string, arg2: int): string']);
});

test('arguments are fresh, results are copied, and each call site has its own instance', () => {
  class Previous extends UDF {
    signatures = [this.signature([IntWritable], IntWritable)];
    result = new IntWritable();
    last = new IntWritable(-1);

    evaluate(value) {
      this.result.set(this.last.get());
      this.last = value;
      return this.result;
    }
  }
  const binding = bind(Previous, [INT]);
  const [one, other] = [binding.instantiate(), binding.instantiate()];
  expect([one(5), one(6), other(7), one(8)]).toEqual([-1, 5, -1, 6]);
});

test('a UDF may change a list that it is given', () => {
  class Pop extends UDF {
    signatures = [this.signature([t.array(t.int), t.int.rest()], t.int)];

    evaluate(list, ...more) {
      return list.pop() + more.length;
    }
  }
  const [pop, constant] = [bind(Pop, [core.arrayType(INT), INT, INT]).instantiate(), [1, 2]];
  expect([pop(constant, 0, 0), pop(constant, 0, 0)]).toEqual([4, 4]);
});

test('a result of another type is an error', () => {
  class Wrong extends PadURLText {
    evaluate() {
      return new IntWritable(1);
    }
  }
  expect(() => callableClass(Wrong)('a')).toThrow('the number 1 where string was declared');
});

test('a GenericUDF computes only the arguments it asks for, once each', () => {
  const binding = bind(FirstOf, [STRING, STRING, STRING]);
  const computed = [];
  const args = [null, 'b', 'c'].map((value) => () => {
    computed.push(value);
    return value;
  });
  expect(binding.instantiate()(...args)).toBe('b');
  expect(computed).toEqual([null, 'b']);
  expect(binding).toMatchObject({ lazy: true, returns: STRING, nullable: [true, true, true] });
  expect(binding.display(['x', 'y'])).toBe('first(x, y)');
});

test('a GenericUDF refuses a call when it is bound', () => {
  expect(() => bind(FirstOf, [])).toThrow(core.ArgumentError);
  expect(() => bind(FirstOf, [STRING, INT])).toThrow(expect.objectContaining({ index: 1, isArgumentError: true }));
});

test('nested values survive the trip through Writables', () => {
  const value = { id: 2n ** 60n, tags: ['a', null], by: new Map([['k', Uint8Array.of(1)]]), on: new core.HiveDate(1) };
  expect(callableClass(FirstOf)(value)).toEqual(value);
});

test('constants come as constant inspectors', () => {
  class Constants extends FirstOf {
    initialize(args) {
      this.seen = args.map((arg) =>
        arg instanceof core.ConstantObjectInspector ? arg.getWritableConstantValue() : '?',
      );
      return Primitives.javaStringObjectInspector;
    }

    evaluate() {
      return this.seen.map(String).join();
    }
  }
  expect(bind(Constants, [STRING, STRING, INT], ['k', undefined, null]).instantiate()()).toBe('k,?,null');
});

test('configure may wait, and sees settings and files', async () => {
  class Greeting extends PadURLText {
    async configure(context) {
      await Promise.resolve();
      this.greeting = context.setting('word') + core.decodeUtf8(context.readFile('name.txt'));
    }

    evaluate() {
      return new Text(this.greeting);
    }
  }
  const greet = callableClass(Greeting).using({
    settings: { word: '你好' },
    files: { 'name.txt': core.encodeUtf8('!') },
  });
  expect(await greet('')).toBe('你好!');
});
