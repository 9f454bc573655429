// A loop of like calls is bound and set up once, and then costs little more than the function's body.

import { sameType } from '../../types/hive-type.js';
import type { CallContext } from '../contract.js';
import type { Signature } from '../parameters.js';
import { bind, type Choice, type Constant, choose, type DirectCall, valuesOf } from './bind.js';
import { patternOf } from './pattern.js';

const REMEMBERED_CALLS = 8;
const REMEMBERED_PATTERNS = 256;

interface Remembered<S, T> extends Choice<S> {
  readonly constants: readonly Constant[];
  readonly made: T;
}

function hasConstants({ constants }: Remembered<unknown, unknown>, args: readonly unknown[]): boolean {
  for (let i = 0; i < constants.length; i++) if (!constants[i].matches(args[constants[i].index])) return false;
  return true;
}

function sameChoice<S>(a: Choice<S>, b: Choice<S>): boolean {
  if (a.signature !== b.signature || a.types.length !== b.types.length) return false;
  for (let i = 0; i < a.types.length; i++) if (!sameType(a.types[i], b.types[i])) return false;
  return true;
}

/** Gives what `make` makes of a call, or made of a like one lately. */
export function binder<S extends Signature, T>(
  name: string,
  signatures: readonly S[],
  context: CallContext,
  make: (bound: DirectCall<S>) => T,
): (args: unknown[]) => T {
  const recent: Remembered<S, T>[] = [];
  const byPattern = new Map<number, Remembered<S, T>>();

  function recall(args: readonly unknown[]): Remembered<S, T> {
    const values = valuesOf(args);
    const choice = choose(name, signatures, values);
    for (const known of recent) if (sameChoice(known, choice) && hasConstants(known, args)) return known;
    const bound = bind(choice, values, context);
    recent.unshift({ ...choice, constants: bound.constants, made: make(bound) });
    recent.length = Math.min(recent.length, REMEMBERED_CALLS);
    return recent[0];
  }

  function recallBy(pattern: number, args: readonly unknown[]): Remembered<S, T> {
    const known = byPattern.get(pattern);
    if (known !== undefined && hasConstants(known, args)) return known;
    if (byPattern.size === REMEMBERED_PATTERNS) byPattern.clear();
    const found = recall(args);
    byPattern.set(pattern, found);
    return found;
  }

  let lastPattern = -1;
  let last: Remembered<S, T>;
  return (args) => {
    // An optional argument passed as undefined was left out.
    while (args.length > 0 && args[args.length - 1] === undefined) args.pop();
    const pattern = patternOf(args);
    if (pattern !== lastPattern || !hasConstants(last, args)) {
      if (!Number.isSafeInteger(pattern)) return recall(args).made;
      last = recallBy(pattern, args);
      lastPattern = pattern;
    }
    return last.made;
  };
}
