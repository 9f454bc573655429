import type { AggregateBinding, AggregateFunction, Aggregator, Call } from '../../functions/contract.js';
import { showSignature } from '../../functions/definition.js';
import { type PackableClass, pack, unpack } from '../../values/pack.js';
import { WRITABLE_CLASSES } from '../boxing.js';
import { inspectorOf } from '../inspectors/factories.js';
import {
  type ArgumentsOf,
  type Declared,
  type DeclaredSignature,
  declare,
  type ObjectOf,
  resolveDeclared,
} from './declared.js';
import { Configurable, describe, type Form, FunctionClass, whenConfigured } from './function-class.js';

/** Its constructor is given the UDAF, and with it whatever `configure` loaded. */
export type EvaluatorClass = new (udaf: never) => UDAFEvaluator;

interface Candidate extends DeclaredSignature {
  readonly Evaluator: EvaluatorClass;
  readonly classes: readonly PackableClass[];
}

function candidatesOf(udaf: UDAF): Candidate[] {
  return udaf.evaluators.flatMap((Evaluator) => {
    const { signatures, classes } = new Evaluator(udaf as never);
    return signatures.map((signature) => ({ ...signature, Evaluator, classes }));
  });
}

function bind(name: string, makeUdaf: () => UDAF, call: Call): AggregateBinding {
  const { signature, binding, toObjects } = resolveDeclared(name, candidatesOf(makeUdaf()), call);
  const classes = [...WRITABLE_CLASSES, ...signature.classes];
  const result = inspectorOf(binding.returns);
  const aggregator = (udaf: UDAF): Aggregator<UDAFEvaluator> => ({
    init() {
      const evaluator = new signature.Evaluator(udaf as never);
      evaluator.init();
      return evaluator;
    },
    iterate(evaluator, ...args) {
      evaluator.iterate(...toObjects(args));
      return evaluator;
    },
    // A copy, as evaluators may share the object that they return.
    terminatePartial: (evaluator) => unpack(pack(evaluator.terminatePartial(), classes), classes),
    merge(evaluator, partial) {
      evaluator.merge(partial);
      return evaluator;
    },
    terminate: (evaluator) => result.toValue(evaluator.terminate()),
  });
  return {
    ...binding,
    classes,
    instantiate() {
      const udaf = makeUdaf();
      return whenConfigured([udaf], call.context, () => aggregator(udaf));
    },
  };
}

function adapt(form: Form, makeUdaf: () => UDAF): AggregateFunction {
  const definition: AggregateFunction = describe(
    form,
    { kind: 'udaf', withinGroup: false, bind: (call: Call) => bind(definition.name, makeUdaf, call) } as const,
    () => candidatesOf(makeUdaf()).map(showSignature),
  );
  return definition;
}

/** Hive's simple aggregate: one or more evaluators, of which the arguments' types choose one. */
export abstract class UDAF extends Configurable {
  protected static override readonly adapt = (form: Form<UDAF>): AggregateFunction => adapt(form, () => new form());

  abstract readonly evaluators: readonly EvaluatorClass[];
}

class LoneEvaluator extends UDAF {
  constructor(readonly evaluators: readonly EvaluatorClass[]) {
    super();
  }
}

/** The state of one group, and the steps on it. `iterate` receives NULLs. It is a function even with no UDAF. */
export abstract class UDAFEvaluator<Partial = unknown> extends FunctionClass {
  protected static override readonly adapt = (form: Form<UDAFEvaluator>): AggregateFunction =>
    adapt(form, () => new LoneEvaluator([form]));

  /** The arguments of `iterate` and the result of `terminate`: `[this.signature([Text], IntWritable)]`. */
  abstract readonly signatures: readonly DeclaredSignature[];
  /** Your own classes that a partial holds. They are revived after the trip to another thread. */
  readonly classes: readonly PackableClass[] = [];

  /** Called on every new evaluator, before any other step. */
  abstract init(): void;
  /** As in Hive, what it returns is not used. */
  abstract iterate(...args: never[]): unknown;
  abstract terminatePartial(): Partial;
  abstract merge(partial: Partial): unknown;
  abstract terminate(): unknown;

  /** It compiles only if `iterate` takes these arguments and `terminate` gives this result. */
  protected signature<const A extends readonly Declared[], R extends Declared>(
    this: { iterate: (...args: ArgumentsOf<NoInfer<A>>) => unknown; terminate: () => ObjectOf<NoInfer<R>> | null },
    args: A,
    returns: R,
  ): DeclaredSignature {
    return declare(args, returns);
  }
}
