// Checked by `tsc`: each line under @ts-expect-error must fail to compile.
import { expectTypeOf } from 'vitest';
import {
  ConstantObjectInspector,
  DoubleWritable,
  GenericUDAFEvaluator,
  GenericUDF,
  GenericUDTF,
  type HiveFunction,
  IntWritable,
  ListObjectInspector,
  LongObjectInspector,
  type ObjectInspector,
  ObjectInspectorConverters,
  ObjectInspectorFactory,
  PrimitiveObjectInspectorFactory as Primitives,
  StringObjectInspector,
  type StructObjectInspector,
  Text,
  t,
  UDAFEvaluator,
  UDF,
} from '../../index.js';

class Pad extends UDF {
  readonly signatures = [
    this.signature([Text], Text),
    this.signature([Text, IntWritable], Text),
    // @ts-expect-error the second argument is not a double
    this.signature([Text, DoubleWritable], Text),
    // @ts-expect-error the result is not an int
    this.signature([Text], IntWritable),
    // @ts-expect-error a string is not a Text
    this.signature([t.string], Text),
    // @ts-expect-error the first argument is required
    this.signature([], Text),
  ];

  evaluate(text: Text | null, width?: IntWritable | null): Text | null {
    return text && new Text(text.toString().padEnd(width?.get() ?? 0));
  }
}
expectTypeOf(Pad).toExtend<HiveFunction>();

export class Join extends UDF {
  readonly signatures = [this.signature([t.string.rest()], t.string)];

  evaluate(...parts: (string | null)[]): string {
    return parts.join('');
  }
}

export class ForgetsNull extends UDF {
  // @ts-expect-error an argument may be NULL
  readonly signatures = [this.signature([Text], Text)];

  evaluate(text: Text): Text {
    return text;
  }
}

export abstract class Count extends UDAFEvaluator<number> {
  readonly signatures = [
    this.signature([Text], IntWritable),
    // @ts-expect-error iterate takes a Text
    this.signature([IntWritable], IntWritable),
    // @ts-expect-error terminate gives an int
    this.signature([Text], DoubleWritable),
  ];

  abstract override iterate(text: Text | null): boolean;
  abstract override terminate(): IntWritable;
  // @ts-expect-error the partial is a number
  abstract override merge(partial: string): boolean;
}

export abstract class Right extends GenericUDF<readonly (Text | null)[]> {
  initialize(): ListObjectInspector<Text> {
    return ObjectInspectorFactory.getStandardListObjectInspector(Primitives.writableStringObjectInspector);
  }
}

export abstract class Wrong extends GenericUDF<Text> {
  initialize(): ObjectInspector<Text> {
    // @ts-expect-error the result is a Text
    return Primitives.writableIntObjectInspector;
  }

  // @ts-expect-error the result is a Text
  abstract override evaluate(): IntWritable;
}

export abstract class Async extends GenericUDF {
  // @ts-expect-error evaluate may not be async
  abstract override evaluate(): Promise<string>;
}

export abstract class Sum extends GenericUDAFEvaluator<{ sum: number }, DoubleWritable> {
  // @ts-expect-error the buffer has no count
  abstract override reset(buffer: { count: number }): void;
  // @ts-expect-error the result is a double
  abstract override terminate(): Text;
}

export abstract class Words extends GenericUDTF<[Text, IntWritable]> {
  abstract override initialize(): StructObjectInspector;

  process(): void {
    this.forward([new Text(), new IntWritable()]);
    // @ts-expect-error the second column is an int
    this.forward([new Text(), new Text()]);
  }
}

export function narrow(inspector: ObjectInspector, object: unknown): void {
  if (inspector instanceof StringObjectInspector) {
    expectTypeOf(inspector.getPrimitiveJavaObject(object)).toEqualTypeOf<string | null>();
    if (inspector instanceof ConstantObjectInspector) inspector.getWritableConstantValue();
  } else if (inspector instanceof LongObjectInspector) {
    expectTypeOf(inspector.get(object)).toEqualTypeOf<bigint>();
  } else if (inspector instanceof ListObjectInspector) {
    expectTypeOf(inspector.getListLength(object)).toEqualTypeOf<number>();
  }
  const converter = ObjectInspectorConverters.getConverter(inspector, Primitives.javaDoubleObjectInspector);
  expectTypeOf(converter.convert(object)).toEqualTypeOf<number | null>();
}
