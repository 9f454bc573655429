import type { AggregateBinding, AggregateFunction, Call } from '../../functions/contract.js';
import type { TypeInfo } from '../inspectors/factories.js';
import type { HiveObject, ObjectInspector } from '../inspectors/inspector.js';
import { Configurable, describe, type Form, FunctionClass, whenConfigured } from './function-class.js';
import { argumentInspectors, asGiven } from './inspected.js';
import { initFinal, initPartial, StagedAggregator } from './staged-aggregator.js';

/** PARTIAL1 goes from rows to a partial, PARTIAL2 from partials to a partial, FINAL from partials to the result. */
export const Mode = { PARTIAL1: 'PARTIAL1', PARTIAL2: 'PARTIAL2', FINAL: 'FINAL', COMPLETE: 'COMPLETE' } as const;
export type Mode = keyof typeof Mode;

/** The state of one group. It stays on its thread, so it may hold anything. */
export type AggregationBuffer = object;

type Resolve = (call: Call) => GenericUDAFEvaluator;

function adapt(form: Form, resolve: Resolve): AggregateFunction {
  const bind = (call: Call): AggregateBinding => ({
    ...asGiven(call),
    returns: initFinal(resolve(call), initPartial(resolve(call), call)).type,
    classes: [],
    instantiate() {
      const stages = [resolve(call), resolve(call), resolve(call)] as const;
      return whenConfigured(stages, call.context, () => new StagedAggregator(call, ...stages));
    },
  });
  return describe(form, { kind: 'udaf', withinGroup: false, bind } as const);
}

/** The steps of Hive's general aggregate. `iterate` receives NULLs. It is a function even with no resolver. */
export abstract class GenericUDAFEvaluator<
  Buffer extends AggregationBuffer = AggregationBuffer,
  Result extends HiveObject = HiveObject,
> extends Configurable {
  static readonly Mode = Mode;
  protected static override readonly adapt = (form: Form<GenericUDAFEvaluator>): AggregateFunction =>
    adapt(form, () => new form());

  /**
   * Each mode has an instance of its own. In PARTIAL1 `parameters` are the arguments, and otherwise the one partial.
   * It gives the inspector of the result in FINAL, and otherwise that of the partial.
   */
  abstract init(mode: Mode, parameters: ObjectInspector[]): ObjectInspector;
  abstract getNewAggregationBuffer(): Buffer;
  /** Called on every new buffer. */
  abstract reset(buffer: Buffer): void;
  abstract iterate(buffer: Buffer, parameters: (HiveObject | null)[]): void;
  abstract terminatePartial(buffer: Buffer): HiveObject | null;
  abstract merge(buffer: Buffer, partial: HiveObject | null): void;
  abstract terminate(buffer: Buffer): Result | null;
}

/** Checks the arguments of an aggregate, and chooses its evaluator. */
export abstract class AbstractGenericUDAFResolver extends FunctionClass {
  protected static override readonly adapt = (form: Form<AbstractGenericUDAFResolver>): AggregateFunction =>
    adapt(form, (call) => new form().getEvaluator(argumentInspectors(call)));

  /** Gives a new evaluator each time. */
  abstract getEvaluator(parameters: TypeInfo[]): GenericUDAFEvaluator;
}
