import { type Conformer, conformer } from '../../convert/conform.js';
import type { Aggregator, Call } from '../../functions/contract.js';
import type { Value } from '../../values/value.js';
import { inspectorOf } from '../inspectors/factories.js';
import type { HiveObject, ObjectInspector } from '../inspectors/inspector.js';
import type { AggregationBuffer, GenericUDAFEvaluator } from './generic-udaf.js';
import { argumentInspectors, objectMaker, returned } from './inspected.js';

/** The engine does not say what a new state is for, so each buffer is made when it is first needed. */
interface State {
  iterated: AggregationBuffer | undefined;
  merged: AggregationBuffer | undefined;
}

export function initPartial(evaluator: GenericUDAFEvaluator, call: Call): ObjectInspector {
  return returned(evaluator.init('PARTIAL1', argumentInspectors(call)), 'init()');
}

export function initFinal(evaluator: GenericUDAFEvaluator, partial: ObjectInspector): ObjectInspector {
  return returned(evaluator.init('FINAL', [inspectorOf(partial.type)]), 'init()');
}

function newBuffer(evaluator: GenericUDAFEvaluator): AggregationBuffer {
  const buffer = evaluator.getNewAggregationBuffer();
  evaluator.reset(buffer);
  return buffer;
}

/** Runs an aggregate as Hive does: rows go to one evaluator and partials to another, with only values between them. */
export class StagedAggregator implements Aggregator<State, Value> {
  private readonly toObjects: (args: readonly Value[]) => (HiveObject | null)[];
  private readonly partialOut: ObjectInspector;
  private readonly partialIn: ObjectInspector;
  private readonly conformPartial: Conformer;
  private readonly result: ObjectInspector;
  private recombinedOut: ObjectInspector | undefined;

  constructor(
    call: Call,
    private readonly partial1: GenericUDAFEvaluator,
    private readonly partial2: GenericUDAFEvaluator,
    private readonly final: GenericUDAFEvaluator,
  ) {
    this.toObjects = objectMaker(call);
    this.partialOut = initPartial(partial1, call);
    this.partialIn = inspectorOf(this.partialOut.type);
    this.conformPartial = conformer(this.partialOut.type);
    this.result = initFinal(final, this.partialOut);
  }

  init(): State {
    return { iterated: undefined, merged: undefined };
  }

  iterate(state: State, ...args: Value[]): State {
    state.iterated ??= newBuffer(this.partial1);
    this.partial1.iterate(state.iterated, this.toObjects(args));
    return state;
  }

  terminatePartial(state: State): Value {
    if (state.merged === undefined) return this.partialOfRows(state.iterated ?? newBuffer(this.partial1));
    this.recombinedOut ??= returned(this.partial2.init('PARTIAL2', [this.partialIn]), 'init()');
    return this.conformPartial(this.recombinedOut.toValue(this.partial2.terminatePartial(this.mergedSoFar(state))));
  }

  merge(state: State, partial: Value): State {
    this.final.merge(this.mergedSoFar(state), this.partialIn.fromValue(partial));
    return state;
  }

  terminate(state: State): Value {
    return this.result.toValue(this.final.terminate(this.mergedSoFar(state)));
  }

  private partialOfRows(buffer: AggregationBuffer): Value {
    return this.conformPartial(this.partialOut.toValue(this.partial1.terminatePartial(buffer)));
  }

  /** The final stage's buffer, with any rows iterated until now merged into it. */
  private mergedSoFar(state: State): AggregationBuffer {
    state.merged ??= newBuffer(this.final);
    if (state.iterated !== undefined) {
      this.final.merge(state.merged, this.partialIn.fromValue(this.partialOfRows(state.iterated)));
      state.iterated = undefined;
    }
    return state.merged;
  }
}
