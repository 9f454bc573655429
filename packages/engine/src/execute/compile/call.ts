import {
  conformer,
  type HiveType,
  isIntegerType,
  isOwnIdentity,
  isPrimitiveType,
  type ScalarBinding,
  typeName,
} from '@skep/core';
import { castTo } from '../../operators/cast.js';
import type { Expression, FunctionCall } from '../../plan/expression.js';
import { CallSite } from '../call-site.js';
import type { Code, Loop } from './loop.js';
import { allPresent } from './nulls.js';

/** A call's arguments, each converted to the type that the function wants. */
export function convertedArguments({ invocation, binding, call }: CallSite): Expression[] {
  return invocation.args.map((arg, i) => castTo(arg, binding.parameters[i], call.context));
}

/** A value as a function takes it. A user's function gets its own copy of what it could change. */
export function handOver(value: Code, type: HiveType, site: CallSite, loop: Loop): Code {
  if (type.kind === 'bigint') return `(${value} === null ? null : BigInt(${value}))`;
  const mutable = !isPrimitiveType(type) || type.kind === 'binary';
  return site.foreign && mutable ? `${loop.ref(conformer(type))}(${value})` : value;
}

/** The condition for making a call, and its argument list. */
export function emitArguments(site: CallSite, values: readonly Code[], loop: Loop): { present: Code; list: Code[] } {
  const { parameters, nullable, padding } = site.binding;
  return {
    present: allPresent(values.filter((_, i) => !nullable[i])),
    list: [
      ...values.map((value, i) => handOver(value, parameters[i], site, loop)),
      ...padding.map((value) => loop.ref(value)),
    ],
  };
}

/** Emits `statements` so that an error in them names the function and its arguments. */
export function guard(statements: Code, site: CallSite, args: readonly Code[], loop: Loop): void {
  loop.line(`try { ${statements} } catch (error) { throw ${loop.ref(site)}.failedOn(error, [${args}]); }`);
}

const PLAIN_CHECKS: Partial<Record<HiveType['kind'], (value: Code) => Code>> = {
  string: (value) => `typeof ${value} === 'string'`,
  double: (value) => `typeof ${value} === 'number'`,
  boolean: (value) => `typeof ${value} === 'boolean'`,
  bigint: (value) => `typeof ${value} === 'bigint' && BigInt.asIntN(64, ${value}) === ${value}`,
  int: (value) => `typeof ${value} === 'number' && Object.is(${value} | 0, ${value})`,
};

/** Whether admitting a value of this type can change it, as fitting a decimal or merging equal keys does. */
function needsFitting(type: HiveType): boolean {
  switch (type.kind) {
    case 'array':
      return needsFitting(type.element);
    case 'map':
      return !isOwnIdentity(type.key) || needsFitting(type.key) || needsFitting(type.value);
    case 'struct':
      return type.fields.some((field) => needsFitting(field.type));
    default:
      return ['float', 'decimal', 'char', 'varchar'].includes(type.kind);
  }
}

/**
 * A statement that admits what a function put in a variable as its declared type. A built-in's objects are not checked
 * and copied: its own tests check them, and it changes nothing that it has returned.
 */
export function checkResult(variable: Code, type: HiveType, site: CallSite, loop: Loop): Code {
  const plain = PLAIN_CHECKS[type.kind]?.(variable);
  const isObject = plain === undefined && !isIntegerType(type);
  if (isObject && !site.foreign && !needsFitting(type)) return `${variable} ??= null;`;
  return `if (!(${plain ?? 'false'})) ${variable} = ${loop.ref(conformer(type))}(${variable});`;
}

function emitPlainCall(site: CallSite<ScalarBinding>, values: readonly Code[], loop: Loop): Code {
  const evaluate = loop.later(() => site.instantiate());
  const { present, list } = emitArguments(site, values, loop);
  const result = loop.variable('null');
  const statements = `${result} = ${evaluate}(${list}); ${checkResult(result, site.binding.returns, site, loop)}`;
  loop.block(`if (${present})`, () => guard(statements, site, values, loop));
  return result;
}

/** Each argument becomes a function, which remembers its value for the message in case the call fails. */
function emitLazyCall(site: CallSite<ScalarBinding>, args: readonly Expression[], loop: Loop): Code {
  const seen = args.map(() => loop.variable('undefined'));
  const thunks = args.map((arg, i) => {
    const thunk = loop.name();
    loop.block(`const ${thunk} = () =>`, () => {
      loop.line(`${seen[i]} = ${loop.value(arg)};`);
      loop.line(`return ${handOver(seen[i], arg.type, site, loop)};`);
    });
    return thunk;
  });
  const result = loop.variable('null');
  const call = `${loop.later(() => site.instantiate())}(${thunks})`;
  guard(`${result} = ${call}; ${checkResult(result, site.binding.returns, site, loop)}`, site, seen, loop);
  return result;
}

export function emitCall(node: FunctionCall, loop: Loop): Code {
  const site = new CallSite<ScalarBinding>(node, loop.functions);
  const args = convertedArguments(site);
  if (site.binding.lazy) return emitLazyCall(site, args, loop);
  const values = loop.values(args);
  if (node.volatile) return emitPlainCall(site, values, loop);
  const key = `call ${node.name}(${values})${args.map((arg) => typeName(arg.type))}`;
  return loop.shared(key, () => emitPlainCall(site, values, loop));
}
