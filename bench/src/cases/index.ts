import type { Case } from './case.js';
import { formats } from './formats.js';
import { headline } from './headline.js';
import { interfaces } from './interfaces.js';
import { memory } from './memory.js';
import { operators, scaling } from './operators.js';
import { shapes } from './shapes.js';

export const GROUPS: ReadonlyMap<string, readonly Case[]> = new Map(
  Object.entries({ headline, operators, formats, shapes, interfaces, scaling, memory }),
);

/** The cases with these names, or in groups with these names. With no names, all but the two longest groups. */
export function selectCases(names: readonly string[]): Case[] {
  if (names.length === 0) return [...headline, ...operators, ...formats, ...shapes, ...interfaces];
  const all = [...GROUPS.values()].flat();
  const selected = names.flatMap((name) => {
    const found = GROUPS.get(name) ?? all.filter((known) => known.name === name);
    if (found.length > 0) return found;
    const choices = [...GROUPS].map(([group, cases]) => `  ${group}: ${cases.map((known) => known.name).join(', ')}`);
    throw new Error(`There is no case or group "${name}". Choose from:\n${choices.join('\n')}`);
  });
  return [...new Set(selected)];
}
