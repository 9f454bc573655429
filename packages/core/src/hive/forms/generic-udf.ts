import type { Call, Evaluate, ScalarBinding, ScalarFunction } from '../../functions/contract.js';
import type { Value } from '../../values/value.js';
import { inspectorOf } from '../inspectors/factories.js';
import type { HiveObject, ObjectInspector } from '../inspectors/inspector.js';
import { Configurable, describe, type Form, whenConfigured } from './function-class.js';
import { argumentInspectors, asGiven, returned } from './inspected.js';

/** An argument that is computed only if it is asked for, and then only once. */
export interface DeferredObject {
  get(): HiveObject | null;
}

class Deferred implements DeferredObject {
  private object: HiveObject | null | undefined;

  constructor(
    private readonly compute: () => Value,
    private readonly inspector: ObjectInspector,
  ) {}

  get(): HiveObject | null {
    if (this.object === undefined) this.object = this.inspector.fromValue(this.compute());
    return this.object;
  }
}

function initialize(udf: GenericUDF, call: Call): ObjectInspector {
  return returned(udf.initialize(argumentInspectors(call)), 'initialize()');
}

function evaluator(udf: GenericUDF, call: Call): Evaluate {
  const result = initialize(udf, call);
  const inspectors = call.types.map((type) => inspectorOf(type));
  return (...args: (() => Value)[]) =>
    result.toValue(udf.evaluate(inspectors.map((inspector, i) => new Deferred(args[i], inspector))));
}

function adapt(form: Form<GenericUDF>): ScalarFunction {
  function bind(call: Call): ScalarBinding {
    const planned = new form();
    return {
      ...asGiven(call),
      lazy: true,
      returns: initialize(planned, call).type,
      display: (children) => planned.getDisplayString([...children]),
      instantiate() {
        const udf = new form();
        return whenConfigured([udf], call.context, () => evaluator(udf, call));
      },
    };
  }
  return describe(form, { kind: 'udf', bind } as const);
}

/** Hive's general scalar function. Name `Result` to have the compiler hold `initialize` and `evaluate` to it. */
export abstract class GenericUDF<Result extends HiveObject = HiveObject> extends Configurable {
  protected static override readonly adapt = adapt;

  /** Checks the arguments and gives the result's type. As in Hive, it also runs while planning, with no `configure`. */
  abstract initialize(args: ObjectInspector[]): ObjectInspector<Result>;

  abstract evaluate(args: DeferredObject[]): Result | null;

  /** How EXPLAIN shows the call. */
  abstract getDisplayString(children: string[]): string;

  protected getStandardDisplayString(name: string, children: readonly string[]): string {
    return `${name}(${children.join(', ')})`;
  }
}
