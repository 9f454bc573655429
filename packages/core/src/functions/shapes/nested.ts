import type { Check } from '../../convert/checks.js';
import {
  arrayCheck,
  type Conformer,
  enforce,
  fieldReader,
  isStruct,
  mapCheck,
  structCheck,
} from '../../convert/conform.js';
import { arrayType, type HiveType, type MapType, mapType, type StructType, structType } from '../../types/hive-type.js';
import { isPresent } from '../../values/value.js';
import type { Shape } from '../spec.js';

/** How one kind of complex type, and its values, are made of parts. */
interface Form {
  assemble(types: HiveType[]): HiveType;
  /** A type's parts, if it is of this kind. */
  split(type: HiveType): readonly HiveType[] | false;
  /** For each part, what the values hold there, if they are all of this kind. */
  spread(values: readonly unknown[]): readonly (readonly unknown[])[] | false;
  /** Whether the values hold more than the parts. */
  loses?(values: readonly unknown[]): boolean;
  check(type: HiveType, parts: Conformer[]): Check;
}

function nestedShape(label: string, parts: readonly Shape[], { assemble, split, spread, loses, check }: Form): Shape {
  /** What `each` makes of every part, unless it has nothing for one. */
  function all<In, Out>(
    items: readonly In[] | false,
    each: (part: Shape, item: In) => Out | undefined,
  ): Out[] | undefined {
    if (!items || items.length !== parts.length) return undefined;
    const made = new Array<Out>(parts.length);
    for (let i = 0; i < made.length; i++) {
      const one = each(parts[i], items[i]);
      if (one === undefined) return undefined;
      made[i] = one;
    }
    return made;
  }
  const whole = (types: HiveType[] | undefined): HiveType | undefined => types && assemble(types);
  const fixed = whole(all(parts, (part) => part.fixed));
  return {
    label,
    fixed,
    admit: (actual, lenient, cost) =>
      whole(
        all(actual.kind === 'void' ? parts.map(() => actual) : split(actual), (part, type) =>
          part.admit(type, lenient, cost),
        ),
      ),
    fit(values) {
      const present = values.every(isPresent) ? values : values.filter(isPresent);
      const fits = all(spread(present), (part, items) => part.fit(items));
      if (fits === undefined) return undefined;
      const cost = fits.reduce((sum, fit) => sum + fit.cost, loses?.(present) ? 1 : 0);
      return { type: fixed ?? assemble(fits.map((fit) => fit.type)), cost };
    },
    conformer(type, given) {
      const conformers = all(split(type), (part, partType) => part.conformer(partType, given));
      return conformers && enforce(check(type, conformers), type);
    },
    produce: (call) => assemble(parts.map((part) => part.produce(call))),
  };
}

export function arrayShape(element: Shape): Shape {
  return nestedShape(`array<${element.label}>`, [element], {
    assemble: ([type]) => arrayType(type),
    split: (type) => type.kind === 'array' && [type.element],
    spread(lists) {
      if (!lists.every(Array.isArray)) return false;
      if (lists.length === 1) return lists;
      const items: unknown[] = [];
      for (const list of lists) for (const item of list) items.push(item);
      return [items];
    },
    check: (_, [item]) => arrayCheck(item),
  });
}

export function mapShape(key: Shape, value: Shape): Shape {
  return nestedShape(`map<${key.label},${value.label}>`, [key, value], {
    assemble: ([keyType, valueType]) => mapType(keyType, valueType),
    split: (type) => type.kind === 'map' && [type.key, type.value],
    spread(maps) {
      const [keys, values]: unknown[][] = [[], []];
      for (const map of maps) {
        if (!(map instanceof Map)) return false;
        for (const entry of map) {
          keys.push(entry[0]);
          values.push(entry[1]);
        }
      }
      return [keys, values];
    },
    check: (type, [keys, values]) => mapCheck(type as MapType, keys, values),
  });
}

export function structShape(names: readonly string[], fields: readonly Shape[]): Shape {
  const readers = names.map(fieldReader);
  // A field that is misspelt, or of another struct, must not pass for NULL.
  const isKin = (value: object): boolean => names.every((name) => name in value);
  return nestedShape(`struct<${names.map((name, i) => `${name}:${fields[i].label}`).join(',')}>`, fields, {
    assemble: (types) => structType(types.map((type, i) => ({ name: names[i], type }))),
    split: (type) => type.kind === 'struct' && type.fields.map((field) => field.type),
    spread: (values) => values.every(isStruct) && values.every(isKin) && readers.map((read) => values.map(read)),
    loses: (values) => values.some((value) => Object.keys(value as object).some((key) => !names.includes(key))),
    check: (type, parts) => structCheck(type as StructType, parts),
  });
}
