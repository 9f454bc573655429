import {
  ArgumentError,
  type Call,
  type Comparator,
  comparator,
  defineUdf,
  javaTrim,
  nullsFirst,
  type StructType,
  type StructValue,
  t,
  type Value,
} from '@skep/core';
import { arrayOfStructs, elementType, sameArray } from './shared/types.js';

function fieldComparator({ fields }: StructType, name: string, index: number): Comparator {
  const field = fields.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  if (field === undefined) {
    const known = fields.map((candidate) => candidate.name).join(', ');
    throw new ArgumentError(`sort_array_by found no field "${name}". The fields are: ${known}.`, index);
  }
  const compare = nullsFirst(comparator(field.type));
  const read = (struct: Value): Value => (struct === null ? null : (struct as StructValue)[field.name]);
  return (a, b) => compare(read(a), read(b));
}

function ordering(struct: StructType, words: readonly string[]): Comparator {
  const last = words.length > 1 ? javaTrim(words[words.length - 1]).toUpperCase() : '';
  const names = last === 'ASC' || last === 'DESC' ? words.slice(0, -1) : words;
  const compare = names
    .map((name, i) => fieldComparator(struct, name, i + 1))
    .reduce((first, second) => (a, b) => first(a, b) || second(a, b));
  return last === 'DESC' ? (a, b) => compare(b, a) : compare;
}

/** Refuses an unknown field before any row is read, where the names are constants. */
function checkFields(call: Call): Call['types'] {
  const words = call.constants.slice(1);
  if (words.every((word) => typeof word === 'string')) ordering(elementType(call) as StructType, words);
  return call.types;
}

export const sortArrayBy = defineUdf({
  name: 'sort_array_by',
  summary: "An array of structs, sorted by some of their fields; a last argument of 'DESC' reverses the order.",
  args: [arrayOfStructs.as('array'), t.string.as('field'), t.string.as('more').rest()],
  coerce: checkFields,
  returns: sameArray,
  setup(site) {
    let recent: { words: readonly string[]; compare: Comparator } | undefined;
    return (array, ...words) => {
      if (recent === undefined || recent.words.some((word, i) => word !== words[i])) {
        recent = { words, compare: ordering(elementType(site) as StructType, words) };
      }
      return array.toSorted(recent.compare);
    };
  },
  examples: [
    { args: [[{ age: 30 }, { age: 4 }], 'age'], result: [{ age: 4 }, { age: 30 }] },
    { args: [[{ age: 4 }, { age: 30 }], 'age', 'DESC'], result: [{ age: 30 }, { age: 4 }] },
  ],
});
