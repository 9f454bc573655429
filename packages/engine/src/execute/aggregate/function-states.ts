import type { AggregateBinding } from '@skep/core';
import { type Aggregator, type Conformer, conformer, pack, unpack, type Value } from '@skep/core';
import type { Expression } from '../../plan/expression.js';
import { detacher } from '../batches.js';
import type { CallSite } from '../call-site.js';
import { convertedArguments, emitArguments, guard } from '../compile/call.js';
import type { Code, Loop } from '../compile/loop.js';
import type { Accumulator } from './accumulator.js';

function forgotState(): never {
  throw new TypeError('it returned nothing. Return the state.');
}

/** The states of an aggregate function that was written with init, iterate, terminatePartial, merge and terminate. */
export class FunctionStates implements Accumulator<unknown[]> {
  readonly args: readonly Expression[];
  private readonly states: unknown[] = [];
  private readonly conform: Conformer;
  private merging = false;

  constructor(
    private readonly site: CallSite<AggregateBinding>,
    private readonly steps: Aggregator,
  ) {
    this.args = convertedArguments(site);
    this.conform = conformer(site.binding.returns);
  }

  open(group: number): void {
    if (group === 0) this.states.length = 0;
    this.states[group] = this.init();
  }

  emitUpdate(group: Code, args: readonly Expression[], loop: Loop): void {
    const values = loop.values(args);
    // The state may keep its arguments for as long as the query runs.
    const kept = values.map((value, i) => {
      const detach = this.args[i].kind === 'constant' ? undefined : detacher(this.args[i].type);
      return detach === undefined ? value : loop.variable(`${loop.ref(detach)}(${value})`);
    });
    const { present, list } = emitArguments(this.site, kept, loop);
    const state = `${loop.ref(this.states)}[${group}]`;
    const update = `if ((${state} = ${loop.ref(this.steps)}.iterate(${[state, ...list]})) === undefined) ${loop.ref(forgotState)}();`;
    loop.block(`if (${present})`, () => guard(update, this.site, values, loop));
  }

  partial(groups: Int32Array): unknown[] {
    return Array.from(groups, (group) => this.packed(this.states[group]));
  }

  merge(partials: unknown[], groups: Int32Array): void {
    this.merging = true;
    for (const [i, group] of groups.entries()) this.states[group] = this.merged(this.states[group], partials[i]);
  }

  result(group: number): Value {
    // A window goes on adding to its state, so `terminate` gets a copy.
    const state = this.merging ? this.states[group] : this.merged(this.init(), this.packed(this.states[group]));
    return this.step('terminate', () => this.conform(this.steps.terminate(state)));
  }

  private init(): unknown {
    return this.step('init', () => this.steps.init());
  }

  private packed(state: unknown): unknown {
    return this.step('terminatePartial', () => pack(this.steps.terminatePartial(state), this.site.binding.classes));
  }

  private merged(state: unknown, packed: unknown): unknown {
    return this.step('merge', () => {
      const result = this.steps.merge(state, unpack(packed, this.site.binding.classes));
      return result === undefined ? forgotState() : result;
    });
  }

  private step<T>(name: string, run: () => T): T {
    try {
      return run();
    } catch (error) {
      throw this.site.failedIn(error, name);
    }
  }
}
