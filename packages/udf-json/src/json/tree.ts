import { quoteJson } from '@skep/core';
import { hiveNumeral, stringAt } from './scalars.js';
import { codeAt, INVALID, isOpener, OPEN_ARRAY, QUOTE, skipContainer, skipSpace, skipValue } from './scan.js';

/** A number as it was written, so that no digit is lost before its type is known. */
export class Numeral {
  constructor(readonly text: string) {}
}

/** A key that is repeated keeps its first place and its last value. */
export type JsonObject = Map<string, Json>;
export type JsonScalar = boolean | string | Numeral;
export type Json = null | JsonScalar | Json[] | JsonObject;

/** How numbers are written out. */
type Spelling = (numeral: string) => string;

function scalarAt(text: string, start: number, end: number): Json {
  if (text.charCodeAt(start) === QUOTE) return stringAt(text, start);
  const word = text.slice(start, end);
  if (word === 'null') return null;
  return word === 'true' || word === 'false' ? word === 'true' : new Numeral(word);
}

/** Gives undefined for text that is not JSON. Hive's own functions `ignore` whatever follows the first value. */
export function parseJson(text: string, trailing: 'ignore' | 'refuse' = 'refuse'): Json | undefined {
  let last: Json = null;
  function read(at: number, depth: number): number {
    const code = codeAt(text, at);
    if (!isOpener(code)) {
      const end = skipValue(text, at);
      if (end !== INVALID) last = scalarAt(text, at, end);
      return end;
    }
    const container: Json[] | JsonObject = code === OPEN_ARRAY ? [] : new Map();
    const end = skipContainer(text, at, depth, (_text, value, item) => {
      const itemEnd = read(value, depth + 1);
      if (Array.isArray(container)) container.push(last);
      else container.set(stringAt(text, item), last);
      return itemEnd;
    });
    last = container;
    return end;
  }
  const end = read(skipSpace(text, 0), 0);
  return end !== INVALID && (trailing === 'ignore' || skipSpace(text, end) === text.length) ? last : undefined;
}

export function isScalar(json: Json): json is JsonScalar {
  return typeof json !== 'object' || json instanceof Numeral;
}

function stringify(json: Json, spell: Spelling): string {
  if (typeof json === 'string') return quoteJson(json);
  if (json instanceof Numeral) {
    const numeral = spell(json.text);
    return numeral.endsWith('Infinity') ? `"${numeral}"` : numeral;
  }
  let items = '';
  if (Array.isArray(json)) {
    for (const item of json) items += `${items && ','}${stringify(item, spell)}`;
    return `[${items}]`;
  }
  if (!(json instanceof Map)) return String(json);
  for (const [key, item] of json) items += `${items && ','}${quoteJson(key)}:${stringify(item, spell)}`;
  return `{${items}}`;
}

/** A value as a SQL string: a string without its quotes, anything else as compact JSON. */
export function jsonText(json: NonNullable<Json>, spell: Spelling = hiveNumeral): string {
  if (typeof json === 'string') return json;
  return json instanceof Numeral ? spell(json.text) : stringify(json, spell);
}

/** Like `jsonText`, with NULL for null and every number as it was written. */
export function exactText(json: Json): string | null {
  return json === null ? null : jsonText(json, (numeral) => numeral);
}
