import type { Call, ScalarBinding, ScalarFunction } from '../../functions/contract.js';
import { showSignature } from '../../functions/definition.js';
import { inspectorOf } from '../inspectors/factories.js';
import {
  type ArgumentsOf,
  type Declared,
  type DeclaredSignature,
  declare,
  type ObjectOf,
  resolveDeclared,
} from './declared.js';
import { Configurable, describe, type Form, whenConfigured } from './function-class.js';

function adapt(form: Form<UDF>): ScalarFunction {
  function bind(call: Call): ScalarBinding {
    const { binding, toObjects } = resolveDeclared(definition.name, new form().signatures, call);
    const result = inspectorOf(binding.returns);
    return {
      ...binding,
      instantiate() {
        const udf = new form();
        const evaluate = (...args: unknown[]): unknown => result.toValue(udf.evaluate(...toObjects(args)));
        return whenConfigured([udf], call.context, () => evaluate);
      },
    };
  }
  const definition = describe(form, { kind: 'udf', bind } as const, () => new form().signatures.map(showSignature));
  return definition;
}

/** Hive's simple scalar function. `evaluate` receives NULLs. */
export abstract class UDF extends Configurable {
  protected static override readonly adapt = adapt;

  /** One for each of Java's `evaluate` overloads: `[this.signature([Text, IntWritable], Text)]`. */
  abstract readonly signatures: readonly DeclaredSignature[];

  abstract evaluate(...args: never[]): unknown;

  /** Declares a way to call `evaluate`. It compiles only if `evaluate` can be called that way. */
  protected signature<const A extends readonly Declared[], R extends Declared>(
    this: { evaluate: (...args: ArgumentsOf<NoInfer<A>>) => ObjectOf<NoInfer<R>> | null },
    args: A,
    returns: R,
  ): DeclaredSignature {
    return declare(args, returns);
  }
}
