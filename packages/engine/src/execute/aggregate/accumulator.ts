import type { Value } from '@skep/core';
import type { Expression } from '../../plan/expression.js';
import type { Code, Loop } from '../compile/loop.js';

/** One aggregate's states for all groups, by dense id. A function's state takes rows or partials, never both. */
export interface Accumulator<Partial = unknown> {
  /** What each row gives it. */
  readonly args: readonly Expression[];
  /** Starts a group's state. Groups come in order, and starting again from 0 discards the others. */
  open(group: number): void;
  /** `values` stand for its `args`, and are columns or constants. */
  emitUpdate(group: Code, values: readonly Expression[], loop: Loop): void;
  /** The states of these groups, in a form that can go to another thread or to a file. */
  partial(groups: Int32Array): Partial;
  /** Merges each state of a partial into the group at the same position. */
  merge(partial: Partial, groups: Int32Array): void;
  /** It leaves the state as it is, since a window goes on adding to it. */
  result(group: number): Value;
}
