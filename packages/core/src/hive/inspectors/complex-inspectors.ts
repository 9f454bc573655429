import { TypeMismatch } from '../../convert/conform.js';
import {
  type ArrayType,
  arrayType,
  type MapType,
  mapType,
  type StructType,
  structType,
} from '../../types/hive-type.js';
import { mapReader } from '../../values/identity.js';
import {
  type ArrayValue,
  isPlainObject,
  type MapValue,
  type StructValue,
  structMaker,
  type Value,
} from '../../values/value.js';
import { Category, type HiveObject, ObjectInspector } from './inspector.js';

type List<E = HiveObject> = readonly (E | null)[];

export class ListObjectInspector<E extends HiveObject = HiveObject> extends ObjectInspector<List<E>> {
  static override readonly kind = 'array';
  readonly type: ArrayType;

  constructor(private readonly element: ObjectInspector<E>) {
    super();
    this.type = arrayType(element.type);
  }

  getCategory(): Category {
    return Category.LIST;
  }

  getListElementObjectInspector(): ObjectInspector<E> {
    return this.element;
  }

  getList(list: unknown): List<E> | null {
    if (list === null || list === undefined || Array.isArray(list)) return list ?? null;
    throw new TypeMismatch(list, this.type);
  }

  /** -1 for NULL. */
  getListLength(list: unknown): number {
    return this.getList(list)?.length ?? -1;
  }

  getListElement(list: unknown, index: number): E | null {
    return this.getList(list)?.[index] ?? null;
  }

  toValue(list: unknown): Value {
    return this.getList(list)?.map((item) => this.element.toValue(item)) ?? null;
  }

  fromValue(value: Value): HiveObject | null {
    return (value as ArrayValue | null)?.map((item) => this.element.fromValue(item)) ?? null;
  }
}

export class MapObjectInspector<
  K extends HiveObject = HiveObject,
  V extends HiveObject = HiveObject,
> extends ObjectInspector<ReadonlyMap<K, V | null>> {
  static override readonly kind = 'map';
  readonly type: MapType;

  constructor(
    private readonly key: ObjectInspector<K>,
    private readonly value: ObjectInspector<V>,
  ) {
    super();
    this.type = mapType(key.type, value.type);
  }

  getCategory(): Category {
    return Category.MAP;
  }

  getMapKeyObjectInspector(): ObjectInspector<K> {
    return this.key;
  }

  getMapValueObjectInspector(): ObjectInspector<V> {
    return this.value;
  }

  getMap(map: unknown): ReadonlyMap<K, V | null> | null {
    if (map === null || map === undefined || map instanceof Map) return map ?? null;
    throw new TypeMismatch(map, this.type);
  }

  /** -1 for NULL. */
  getMapSize(map: unknown): number {
    return this.getMap(map)?.size ?? -1;
  }

  /** Finds the key by its value, whether or not it is in a Writable. */
  getMapValueElement(map: unknown, key: unknown): V | null {
    const entries = this.getMap(map) ?? new Map<K, V>();
    const wanted = this.key.toValue(key);
    if (entries.has(wanted as K)) return entries.get(wanted as K) ?? null;
    const byValue = new Map(Array.from(entries, ([own, item]) => [this.key.toValue(own), item as Value]));
    return (mapReader(this.type.key)(byValue, wanted) ?? null) as V | null;
  }

  toValue(map: unknown): Value {
    const entries = this.getMap(map);
    return entries && new Map(Array.from(entries, ([key, item]) => [this.key.toValue(key), this.value.toValue(item)]));
  }

  fromValue(value: Value): HiveObject | null {
    if (value === null) return null;
    return new Map(
      Array.from(value as MapValue, ([key, item]) => [this.key.fromValue(key), this.value.fromValue(item)]),
    );
  }
}

export interface StructField {
  getFieldName(): string;
  getFieldID(): number;
  getFieldObjectInspector(): ObjectInspector;
}

/** A struct is an array of its fields in order, as in Java. An object with the fields' names is read too. */
export class StructObjectInspector extends ObjectInspector<List | { readonly [field: string]: HiveObject | null }> {
  static override readonly kind = 'struct';
  readonly type: StructType;
  private readonly fields: readonly StructField[];
  private readonly makeStruct: (values: readonly Value[]) => StructValue;

  constructor(
    private readonly names: readonly string[],
    private readonly inspectors: readonly ObjectInspector[],
  ) {
    super();
    if (names.length !== inspectors.length) {
      throw new TypeError(
        `A struct needs an inspector for each name, and got ${inspectors.length} for ${names.length}.`,
      );
    }
    this.type = structType(names.map((name, i) => ({ name: name.toLowerCase(), type: inspectors[i].type })));
    this.makeStruct = structMaker(this.type.fields.map((field) => field.name));
    this.fields = this.type.fields.map(({ name }, i) => ({
      getFieldName: () => name,
      getFieldID: () => i,
      getFieldObjectInspector: () => inspectors[i],
    }));
  }

  getCategory(): Category {
    return Category.STRUCT;
  }

  getAllStructFieldRefs(): readonly StructField[] {
    return this.fields;
  }

  getStructFieldRef(name: string): StructField {
    const found = this.fields.find((field) => field.getFieldName() === name.toLowerCase());
    if (found === undefined) throw new RangeError(`${this.getTypeName()} has no field "${name}".`);
    return found;
  }

  getStructFieldsDataAsList(struct: unknown): List | null {
    if (struct === null || struct === undefined) return null;
    if (Array.isArray(struct) && struct.length === this.names.length) return struct;
    if (!isPlainObject(struct)) throw new TypeMismatch(struct, this.type);
    return this.names.map((name) => (Object.hasOwn(struct, name) ? (struct[name] as HiveObject) : null));
  }

  getStructFieldData(struct: unknown, field: StructField): HiveObject | null {
    return this.getStructFieldsDataAsList(struct)?.[field.getFieldID()] ?? null;
  }

  toValue(struct: unknown): Value {
    const fields = this.getStructFieldsDataAsList(struct);
    return fields && this.makeStruct(this.inspectors.map((inspector, i) => inspector.toValue(fields[i])));
  }

  fromValue(value: Value): HiveObject | null {
    if (value === null) return null;
    return this.type.fields.map(({ name }, i) => this.inspectors[i].fromValue((value as StructValue)[name]));
  }
}
