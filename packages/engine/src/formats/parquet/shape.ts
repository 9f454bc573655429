// A file's schema, with the several ways of writing a list or a map reduced to one.

import { arrayType, type HiveType, mapType, structType } from '@skep/core';
import type { FileMetaData, SchemaTree } from 'hyparquet';
import { parquetSchema } from 'hyparquet/src/metadata.js';
import { MAX_NESTING } from '../../parse/limits.js';
import { leafType } from './leaf-values.js';

interface Levels {
  /** The definition level at which the value is not NULL. */
  readonly definition: number;
  /** The repetition level of the innermost list around it. */
  readonly repetition: number;
}

export interface LeafShape extends Levels {
  readonly kind: 'leaf';
  /** From the root down. */
  readonly path: SchemaTree[];
  /** Which column chunk of a row group it is. */
  readonly chunk: number;
}

export interface NamedShape {
  readonly name: string;
  readonly shape: Shape;
}

export type Shape =
  | LeafShape
  | (Levels & { readonly kind: 'array'; readonly element: Shape })
  | (Levels & { readonly kind: 'map'; readonly key: Shape; readonly value: Shape })
  | (Levels & { readonly kind: 'struct'; readonly fields: readonly NamedShape[] });

function deeper({ definition, repetition }: Levels): Levels {
  return { definition: definition + 1, repetition: repetition + 1 };
}

/** Older writers have no wrapper between a list's repeated node and its element. */
function isElementItself(list: SchemaTree, repeated: SchemaTree): boolean {
  const { name } = repeated.element;
  return repeated.children.length !== 1 || name === 'array' || name === `${list.element.name}_tuple`;
}

export function columnShapes(metadata: FileMetaData): NamedShape[] {
  let chunks = 0;

  function fieldsOf(path: SchemaTree[], levels: Levels): NamedShape[] {
    return path[path.length - 1].children.map((child) => ({
      name: child.element.name,
      shape: shapeOf([...path, child], levels),
    }));
  }

  /** The shape of one occurrence of a node. */
  function contentOf(path: SchemaTree[], levels: Levels): Shape {
    if (path.length > 2 * MAX_NESTING + 2) throw new Error(`it nests deeper than the limit of ${MAX_NESTING} levels`);
    const node = path[path.length - 1];
    if (node.children.length === 0) return { kind: 'leaf', ...levels, path, chunk: chunks++ };
    const [repeated] = node.children;
    const wraps = node.children.length === 1 && repeated.element.repetition_type === 'REPEATED';
    const annotation = wraps ? (node.element.converted_type ?? node.element.logical_type?.type) : undefined;
    const inner = [...path, repeated];
    if (annotation?.startsWith('MAP') && repeated.children.length === 2) {
      const [key, value] = fieldsOf(inner, deeper(levels)).map((field) => field.shape);
      return { kind: 'map', ...levels, key, value };
    }
    if (annotation !== 'LIST') return { kind: 'struct', ...levels, fields: fieldsOf(path, levels) };
    const element = isElementItself(node, repeated)
      ? contentOf(inner, deeper(levels))
      : fieldsOf(inner, deeper(levels))[0].shape;
    return { kind: 'array', ...levels, element };
  }

  function shapeOf(path: SchemaTree[], outer: Levels): Shape {
    const { repetition_type } = path[path.length - 1].element;
    if (repetition_type === 'REPEATED') return { kind: 'array', ...outer, element: contentOf(path, deeper(outer)) };
    return contentOf(path, { ...outer, definition: outer.definition + (repetition_type === 'REQUIRED' ? 0 : 1) });
  }

  return fieldsOf([parquetSchema(metadata)], { definition: 0, repetition: 0 });
}

/** The Hive type that holds every value of a shape. */
export function naturalType(shape: Shape): HiveType {
  switch (shape.kind) {
    case 'leaf':
      return leafType(shape.path[shape.path.length - 1].element);
    case 'array':
      return arrayType(naturalType(shape.element));
    case 'map':
      return mapType(naturalType(shape.key), naturalType(shape.value));
    case 'struct':
      return structType(shape.fields.map(({ name, shape }) => ({ name, type: naturalType(shape) })));
  }
}
