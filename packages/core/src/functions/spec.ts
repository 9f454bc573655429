import type { Conformer } from '../convert/conform.js';
import type { Given } from '../convert/widen.js';
import type { HiveType } from '../types/hive-type.js';
import type { Value } from '../values/value.js';
import type { Call } from './contract.js';
import type { Fit } from './shapes/fit.js';

export type Presence = 'required' | 'optional' | 'defaulted' | 'rest';

/** How far-fetched it is for a query to pass a `from` where a `to` is wanted; undefined if it may not. */
export type Cost = (from: HiveType, to: HiveType, lenient: boolean) => number | undefined;

/** The Hive types that a declaration stands for. */
export interface Shape {
  /** How signatures show it. */
  readonly label: string;
  /** The type, if it is always the same. */
  readonly fixed?: HiveType;
  /** The type that a query's argument is converted to, or undefined if it cannot be. */
  admit(actual: HiveType, lenient: boolean, cost: Cost): HiveType | undefined;
  /** How a direct call passes all these values, or undefined if it cannot. */
  fit(values: readonly unknown[]): Fit | undefined;
  /** Admits results, or with `given` a direct call's arguments. Undefined for a type that it does not stand for. */
  conformer(type: HiveType, given?: Given): Conformer | undefined;
  /** The type of a result. */
  produce(call: Call): HiveType;
}

export interface SpecOptions {
  readonly name?: string;
  readonly presence: Presence;
  readonly nullable?: boolean;
  readonly constant?: (index: number) => boolean;
  readonly lenient?: boolean;
  readonly fallback?: Value;
}

/** Declares an argument, a result or a column whose values are `T` in TypeScript. Start from `t`. */
export class Spec<T, P extends Presence = 'required'> {
  /** Never set: it carries `T` and `P` for inference. */
  declare readonly inferred: { readonly value: T; readonly presence: P };

  constructor(
    readonly shape: Shape,
    readonly options: SpecOptions = { presence: 'required' },
  ) {}

  /** Names it, for signatures and messages. */
  as(name: string): Spec<T, P> {
    return this.with({ name });
  }

  /** The function is called for NULL too. Otherwise NULL gives NULL, or skips the row, with no call. */
  nullable(): Spec<T | null, P> {
    return this.with({ nullable: true });
  }

  /** May be left out, and is then undefined. */
  optional(): Spec<T, 'optional'> {
    return this.with({ presence: 'optional' });
  }

  /** May be left out, and then has this value. */
  default(value: T): Spec<T, 'defaulted'> {
    return this.with({ presence: 'defaulted', fallback: value as Value });
  }

  /** Stands for any number of arguments. It must come last. */
  rest(): Spec<T, 'rest'> {
    return this.with({ presence: 'rest' });
  }

  /**
   * Must be the same for every row, so that `setup` and the result type can depend on it. For a rest argument, `at` can
   * limit this to some positions of the call.
   */
  constant(at: (index: number) => boolean = () => true): Spec<T, P> {
    return this.with({ constant: at });
  }

  /** In a query, takes whatever CAST can convert, and not only what Hive converts implicitly. */
  lenient(): Spec<T, P> {
    return this.with({ lenient: true });
  }

  private with<NewT, NewP extends Presence>(changes: Partial<SpecOptions>): Spec<NewT, NewP> {
    return new Spec(this.shape, { ...this.options, ...changes });
  }
}

export type AnySpec = Spec<unknown, Presence>;
export type Specs = readonly AnySpec[];
export type ValueOf<S extends AnySpec> = S['inferred']['value'];

/** The arguments as the function receives them. */
export type Received<A extends Specs> = A extends readonly [infer First extends AnySpec, ...infer Rest extends Specs]
  ? {
      required: [ValueOf<First>, ...Received<Rest>];
      defaulted: [ValueOf<First>, ...Received<Rest>];
      optional: [ValueOf<First>?, ...Received<Rest>];
      rest: ValueOf<First>[];
    }[First['inferred']['presence']]
  : [];

/** The arguments as a caller passes them: any may be NULL. */
export type Passed<A extends Specs> = A extends readonly [infer First extends AnySpec, ...infer Rest extends Specs]
  ? {
      required: [ValueOf<First> | null, ...Passed<Rest>];
      defaulted: [(ValueOf<First> | null)?, ...Passed<Rest>];
      optional: [(ValueOf<First> | null)?, ...Passed<Rest>];
      rest: (ValueOf<First> | null)[];
    }[First['inferred']['presence']]
  : [];
