import {
  type ArrayValue,
  detach,
  type HiveType,
  keep,
  type MapValue,
  type StructValue,
  structMaker,
  type Value,
} from '@skep/core';

type Detacher = <T extends Value>(value: T) => T;

function nonNullDetacher(type: HiveType): ((value: never) => Value) | undefined {
  switch (type.kind) {
    case 'string':
    case 'char':
    case 'varchar':
      return detach;
    case 'array': {
      const element = detacher(type.element);
      return element === keep ? undefined : (array: ArrayValue) => array.map(element);
    }
    case 'map': {
      const [key, item] = [detacher(type.key), detacher(type.value)];
      return (map: MapValue) => new Map(Array.from(map, (entry) => [key(entry[0]), item(entry[1])]));
    }
    case 'struct': {
      const fields = type.fields.map(({ name, type }) => ({ name, copy: detacher(type) }));
      const make = structMaker(fields.map(({ name }) => name));
      return (struct: StructValue) => make(fields.map(({ name, copy }) => copy(struct[name])));
    }
    default:
      return undefined;
  }
}

/** Copies the texts in a value. Kept in a state, each would otherwise keep its whole chunk of input alive. */
export function detacher(type: HiveType): Detacher {
  const copy = nonNullDetacher(type);
  return copy === undefined ? keep : <T>(value: T) => (value === null ? value : (copy(value as never) as T));
}
