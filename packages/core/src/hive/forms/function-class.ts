import { whenReady } from '../../functions/context.js';
import type { Awaitable, CallContext, FunctionDefinition, FunctionInfo } from '../../functions/contract.js';
import { type Description, functionInfo } from '../../functions/info.js';

/** Java's `@Description` and `@UDFType`. Without a `name`, the SQL name is the class's name in snake_case. */
export interface ClassDescription extends Partial<Description> {
  /** What DESCRIBE FUNCTION shows for a generic form, such as `(text: string): int`. */
  readonly signatures?: readonly string[];
}

/** A class in one of Hive's forms that can be instantiated. */
export interface Form<Instance = unknown> {
  new (): Instance;
  readonly name: string;
  readonly description?: ClassDescription;
}

const definitions = new WeakMap<object, FunctionDefinition>();

function definitionOf(form: object, adapt: (form: never) => FunctionDefinition): FunctionDefinition | undefined {
  if (!definitions.has(form) && !Object.hasOwn(form, 'adapt')) definitions.set(form, adapt(form as never));
  return definitions.get(form);
}

/** What Hive's class forms have in common. Every call site gets instances of its own. */
export abstract class FunctionClass {
  /** Never set: it keeps other objects from passing for one of these. */
  declare private readonly nominal: never;

  static readonly description?: ClassDescription;
  /** Makes a subclass's definition. The classes that have their own `adapt` are the bases, and are no functions. */
  protected static readonly adapt: (form: never) => FunctionDefinition;

  static get definition(): FunctionDefinition {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the user's subclass.
    return definitionOf(this, this.adapt) as FunctionDefinition;
  }
}

export abstract class Configurable extends FunctionClass {
  /** Runs before the first row, once a call site and thread, with the settings and the files of ADD FILE. */
  configure(_context: CallContext): Awaitable<void> {}
}

function snakeCase(className: string): string {
  // Bundlers put an underscore before the name of a class that refers to itself.
  return className.replace(/^_+/, '').replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_');
}

/** As in Java, a subclass inherits `@UDFType` but not `@Description`. */
function descriptionOf(form: Pick<Form, 'description'> | null): ClassDescription {
  if (form === null) return {};
  const { deterministic, stateful } = descriptionOf(Object.getPrototypeOf(form));
  return { deterministic, stateful, ...(Object.hasOwn(form, 'description') ? form.description : {}) };
}

/** Joins what a class says of itself to its behaviour. `signatures` may run a constructor, so it waits until asked. */
export function describe<Behaviour extends object>(
  form: Pick<Form, 'name' | 'description'>,
  behaviour: Behaviour,
  signatures = (): readonly string[] => ['(...)'],
): FunctionInfo & Behaviour {
  const description = descriptionOf(form);
  return {
    ...functionInfo({ ...description, name: description.name ?? snakeCase(form.name) }, []),
    ...behaviour,
    get signatures(): readonly string[] {
      return description.signatures ?? signatures();
    },
  };
}

export function whenConfigured<Result>(
  instances: readonly Configurable[],
  context: CallContext,
  use: () => Result,
): Awaitable<Result> {
  const pending = instances.map((instance) => instance.configure(context)).filter((done) => done instanceof Promise);
  return whenReady<unknown, Result>(pending.length > 0 ? Promise.all(pending) : undefined, use);
}
