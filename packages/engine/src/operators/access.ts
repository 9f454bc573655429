import { arrayType, canCast, type HiveType, INT, isIntegerType, mapReader, STRING, type Value } from '@skep/core';
import { constant, type Expression, operation } from '../plan/expression.js';
import { castTo } from './cast.js';
import { BINARY, type Operator, wrongTypes } from './operator.js';

/** The fields that `value.name` can pick: those of a struct, or of the structs in an array. */
export function fieldNames(type: HiveType): string[] | undefined {
  if (type.kind === 'array') return type.element.kind === 'struct' ? fieldNames(type.element) : undefined;
  return type.kind === 'struct' ? type.fields.map((field) => field.name) : undefined;
}

/** `value.name`, or undefined if there is no such field. On an array of structs, it gives an array. */
export function fieldOf(value: Expression, name: string): Expression | undefined {
  const struct = value.type.kind === 'array' ? value.type.element : value.type;
  const field = struct.kind === 'struct' ? struct.fields.find((each) => each.name.toLowerCase() === name) : undefined;
  return (
    field &&
    operation(
      'field',
      [value, constant(field.name, STRING)],
      struct === value.type ? field.type : arrayType(field.type),
    )
  );
}

function pluck(structs: readonly (Record<string, Value> | null)[], name: string): Value[] {
  return structs.map((struct) => struct?.[name] ?? null);
}

export const accessOperators: readonly Operator[] = [
  {
    name: 'field',
    compute: ([value, name], { args }, loop) =>
      args[0].type.kind === 'array' ? `${loop.ref(pluck)}(${value}, ${name})` : `${value}[${name}]`,
  },
  {
    name: 'index',
    usage: 'a[i]',
    summary: 'The item of an array at a position from 0, or the value of a map for a key; NULL if there is none.',
    arity: BINARY,
    bind(args, site) {
      const [{ type }, key] = args;
      const { context } = site.environment;
      if (type.kind === 'array' && (isIntegerType(key.type) || key.type.kind === 'void')) {
        return operation('index', [args[0], key.type.kind === 'void' ? constant(null, INT) : key], type.element);
      }
      if (type.kind !== 'map' || !canCast(key.type, type.key)) {
        throw wrongTypes(args, { ...site, name: '[]' }, 'It takes an array and an integer, or a map and a key.');
      }
      return operation('index', [args[0], castTo(key, type.key, context)], type.value);
    },
    compute([value, key], { args: [{ type }] }, loop) {
      if (type.kind !== 'map') return `${value}[${key}] ?? null`;
      return `${loop.ref(mapReader(type.key))}(${value}, ${type.key.kind === 'bigint' ? `BigInt(${key})` : key}) ?? null`;
    },
  },
];
