import {
  ArgumentError,
  type Call,
  defineUdf,
  formatter,
  type StructType,
  type StructValue,
  structMaker,
  structType,
  t,
} from '@skep/core';
import { firsts, requirePairs, seconds } from './shared/pairs.js';

function fieldName({ types, constants }: Call, index: number): string {
  const name = constants[index] ?? null;
  if (name === null) throw new ArgumentError('named_struct cannot take NULL as the name of a field.', index);
  return formatter(types[index])(name).toLowerCase();
}

function resultType(call: Call): StructType {
  requirePairs('named_struct', 'a name and a value', call.types.length);
  const names = firsts(call.types).map((_, i) => fieldName(call, 2 * i));
  const repeat = names.findIndex((name, i) => names.indexOf(name) < i);
  if (repeat >= 0) throw new ArgumentError(`named_struct got the name "${names[repeat]}" twice.`, 2 * repeat);
  return structType(seconds(call.types).map((type, i) => ({ name: names[i], type })));
}

export const namedStruct = defineUdf({
  name: 'named_struct',
  summary: 'A struct of the arguments, which are field names and values by turns.',
  details: 'The names must be constants, all different. They are put in lower case.',
  args: [
    t.any
      .as('names_and_values')
      .nullable()
      .constant((index) => index % 2 === 0)
      .rest(),
  ],
  returns: t.computed<StructValue>('struct', resultType),
  setup({ returns }) {
    const make = structMaker((returns as StructType).fields.map(({ name }) => name));
    return (...parts) => {
      for (let i = 1; i < parts.length; i += 2) parts[i >> 1] = parts[i];
      return make(parts);
    };
  },
  examples: [{ args: ['id', 7, 'city', 'Oslo'], result: { id: 7, city: 'Oslo' } }],
});
