import { hiveNumeral, stringAt } from '../json/scalars.js';
import { isOpener, QUOTE } from '../json/scan.js';
import { type Json, jsonText, parseJson } from '../json/tree.js';
import type { Step } from './path.js';

/** On an array, a key collects that member of each object in it. Members that are arrays are joined. */
function member(json: Json, key: string): Json {
  if (json instanceof Map) return json.get(key) ?? null;
  if (!Array.isArray(json)) return null;
  const members = json.flatMap((item) => (item instanceof Map ? (item.get(key) ?? []) : []));
  return members.length === 0 ? null : members;
}

/** A single match is given as it is, and not as an array of one. */
function matches(json: Json, subscripts: readonly (number | '*')[]): Json {
  let found = [json];
  for (const index of subscripts) {
    found = found.filter(Array.isArray).flatMap((array) => (index === '*' ? array : array.slice(index, index + 1)));
  }
  return found.length > 1 ? found : (found[0] ?? null);
}

function take(json: Json, step: Step): Json {
  if (typeof step === 'string') return member(json, step);
  return matches(json, typeof step === 'number' ? [step] : step);
}

/** Follows steps into one valid JSON value, and spells what they lead to as Hive does. */
export function follow(value: string, steps: readonly Step[]): string | null {
  const code = value.charCodeAt(0);
  if (isOpener(code)) {
    const found = steps.reduce(take, parseJson(value, 'ignore') as Json);
    return found === null ? null : jsonText(found);
  }
  if (steps.length > 0) return null;
  if (code === QUOTE) return stringAt(value, 0);
  if (code <= 0x39 /* a digit or a minus */) return hiveNumeral(value);
  return value === 'null' ? null : value;
}
