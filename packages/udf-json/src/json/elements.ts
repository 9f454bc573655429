import { exactText, parseJson } from './tree.js';

/** The elements of a JSON array as SQL strings. NULL for any other text. */
export function elementsOf(json: string): (string | null)[] | null {
  const array = parseJson(json);
  return Array.isArray(array) ? array.map(exactText) : null;
}
