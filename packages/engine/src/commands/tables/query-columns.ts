import type { Field } from '@skep/core';
import { SkepError, type Span } from '../../errors.js';

/** A query may give two columns one name. A table or a view may not. */
export function refuseRepeatedColumns(columns: readonly Field[], at: Span): readonly Field[] {
  const seen = new Set<string>();
  const repeated = columns.find(({ name }) => seen.size === seen.add(name).size);
  if (!repeated) return columns;
  throw new SkepError(`The query gives two columns named "${repeated.name}". Rename one with AS.`, at);
}
