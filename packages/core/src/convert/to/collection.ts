import { mapMaker } from '../../values/identity.js';
import { type ArrayValue, type MapValue, type StructValue, structMaker } from '../../values/value.js';
import { type CastRule, castBy } from '../cast-rule.js';

export const toArray: CastRule = (from, to, context, rules) => {
  if (from.kind !== 'array' || to.kind !== 'array') return undefined;
  const element = castBy(rules, from.element, to.element, context);
  return element && ((value: ArrayValue) => value.map(element));
};

export const toMap: CastRule = (from, to, context, rules) => {
  if (from.kind !== 'map' || to.kind !== 'map') return undefined;
  const key = castBy(rules, from.key, to.key, context);
  const item = castBy(rules, from.value, to.value, context);
  const make = mapMaker(to.key);
  return key && item && ((value: MapValue) => make(Array.from(value, (entry) => [key(entry[0]), item(entry[1])])));
};

export const toStruct: CastRule = (from, to, context, rules) => {
  if (from.kind !== 'struct' || to.kind !== 'struct' || from.fields.length !== to.fields.length) return undefined;
  const casts = from.fields.map((field, i) => castBy(rules, field.type, to.fields[i].type, context));
  if (!casts.every((cast) => cast !== undefined)) return undefined;
  const make = structMaker(to.fields.map((field) => field.name));
  return (value: StructValue) => make(casts.map((cast, i) => cast(value[from.fields[i].name])));
};
