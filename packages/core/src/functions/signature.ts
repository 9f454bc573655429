import { type CastRules, castBy } from '../convert/cast-rule.js';
import { implicitCost } from '../convert/implicit.js';
import { sqlLiteral } from '../convert/literal.js';
import { type HiveType, typeName, VOID } from '../types/hive-type.js';
import { ArgumentError, type Binding, type Call } from './contract.js';
import { type AnySpec, handlingOf, type Specs } from './spec.js';

/** More than any implicit conversion, so that a lenient overload is the last resort. */
const EXPLICIT_CAST_COST = 100;

export interface Signature<A extends Specs = Specs> {
  readonly args: A;
  /**
   * For rules that span arguments, such as "all of one type": gives the types to convert them to, or throws an
   * ArgumentError. It sees the call as `args` admitted it, and may name only types that some of `args` stand for.
   */
  coerce?(call: Call): readonly HiveType[];
}

export interface Resolution<S extends Signature> {
  readonly signature: S;
  /** The call with its arguments converted and its defaults filled in. */
  readonly call: Call;
  readonly binding: Binding;
}

function describeParameter({ shape, options }: AnySpec, index: number): string {
  const name = options.name ?? `arg${index + 1}`;
  switch (options.presence) {
    case 'required':
      return `${name}: ${shape.label}`;
    case 'optional':
      return `${name}?: ${shape.label}`;
    case 'defaulted':
      return `${name}: ${shape.label} = ${sqlLiteral(options.fallback ?? null)}`;
    case 'rest':
      return `...${name}: ${shape.label}`;
  }
}

export function describeParameters(specs: Specs): string {
  return `(${specs.map(describeParameter).join(', ')})`;
}

/** The declaration that the argument at `index` falls under. */
export function specAt(specs: Specs, index: number): AnySpec | undefined {
  const last = specs.at(-1);
  return specs[index] ?? (last?.options.presence === 'rest' ? last : undefined);
}

function takes(specs: Specs, count: number): boolean {
  const tooFew = specs[count]?.options.presence === 'required';
  return !tooFew && (count === 0 || specAt(specs, count - 1) !== undefined);
}

function withArticle(type: HiveType): string {
  return `${/^[aeiou]/.test(type.kind) ? 'an' : 'a'} ${typeName(type)}`;
}

function mismatch(name: string, specs: Specs, index: number, actual: HiveType): ArgumentError {
  const { shape, options } = specAt(specs, index) as AnySpec;
  const which = options.name === undefined ? `argument ${index + 1}` : `"${options.name}"`;
  const castable = shape.admit(actual, true);
  const advice = castable ? ` Try CAST(... AS ${typeName(castable).toUpperCase()}).` : '';
  return new ArgumentError(
    `${name}${describeParameters(specs)} got ${withArticle(actual)} for ${which}.${advice}`,
    index,
  );
}

/** What each argument is converted to; undefined for one that does not fit. */
function admitAll(specs: Specs, types: readonly HiveType[]): (HiveType | undefined)[] {
  return types.map((actual, i) => {
    const { shape, options } = specAt(specs, i) as AnySpec;
    return shape.admit(actual, options.lenient === true);
  });
}

function choose<S extends Signature>(
  name: string,
  signatures: readonly S[],
  types: readonly HiveType[],
): [S, HiveType[]] {
  const candidates = signatures.filter(({ args }) => takes(args, types.length));
  let best: [S, HiveType[]] | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const signature of candidates) {
    const admitted = admitAll(signature.args, types);
    if (admitted.every((type) => type !== undefined)) {
      const cost = admitted.reduce((sum, type, i) => sum + (implicitCost(types[i], type) ?? EXPLICIT_CAST_COST), 0);
      if (cost < bestCost) [best, bestCost] = [[signature, admitted], cost];
    } else if (candidates.length === 1) {
      const index = admitted.indexOf(undefined);
      throw mismatch(name, signature.args, index, types[index]);
    }
  }
  if (best !== undefined) return best;
  const count = `${types.length} argument${types.length === 1 ? '' : 's'}`;
  const given = candidates.length === 0 ? count : `(${types.map(typeName).join(', ')})`;
  const forms = signatures.map(({ args }) => name + describeParameters(args)).join(' or ');
  throw new ArgumentError(`${name} cannot take ${given}. Call it as ${forms}.`);
}

function convert(call: Call, types: readonly HiveType[], casts: CastRules): Call {
  const constants = types.map((type, i) => {
    const cast = castBy(casts, call.types[i], type, call.context);
    if (cast === undefined)
      throw new TypeError(`Its arguments declare no cast from ${typeName(call.types[i])} to ${typeName(type)}.`);
    const value = call.constants[i];
    return value === undefined ? undefined : cast(value);
  });
  return { ...call, types, constants };
}

/** Picks the overload that needs the least conversion, the first of equals, or throws an ArgumentError. */
export function resolve<S extends Signature>(name: string, signatures: readonly S[], given: Call): Resolution<S> {
  const [signature, admitted] = choose(name, signatures, given.types);
  const specs = admitted.map((_, i) => specAt(signature.args, i) as AnySpec);
  const varying = specs.findIndex(({ options }, i) => options.constant?.(i) && given.constants[i] === undefined);
  if (varying >= 0) {
    const which = specs[varying].options.name ?? `argument ${varying + 1}`;
    throw new ArgumentError(`${name}${describeParameters(signature.args)} needs a constant for "${which}".`, varying);
  }
  const { casts } = handlingOf(signature.args);
  const parameters = signature.coerce?.(convert(given, admitted, casts)) ?? admitted;
  const omitted = signature.args.slice(parameters.length);
  const defaulted = omitted.slice(0, omitted.findLastIndex(({ options }) => options.presence === 'defaulted') + 1);
  const padding = defaulted.map(({ options }) => options.fallback);
  const converted = convert(given, parameters, casts);
  return {
    signature,
    call: {
      ...converted,
      types: [...parameters, ...defaulted.map(({ shape }) => shape.fixed ?? VOID)],
      constants: [...converted.constants, ...padding],
    },
    binding: { parameters, nullable: specs.map(({ options }) => options.nullable === true), padding },
  };
}
