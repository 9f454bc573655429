import { defineUdf, overload, t } from '@skep/core';
import { anyText } from './arguments.js';
import { offsetFromEnd, offsetFromStart, positionAt } from './positions.js';

function findFrom(text: string, sought: string, position: number, occurrence: number): number {
  if (occurrence < 1) throw new RangeError(`instr needs an occurrence of 1 or more, but got ${occurrence}.`);
  const forward = position > 0;
  let from = forward ? offsetFromStart(text, position - 1) : offsetFromEnd(text, -position);
  let found = -1;
  for (let left = occurrence; left > 0; left--) {
    if (from < 0 || (forward && from >= text.length)) return 0;
    found = forward ? text.indexOf(sought, from) : text.lastIndexOf(sought, from);
    if (found < 0) return 0;
    from = forward ? found + 1 : found - 1;
  }
  return positionAt(text, found);
}

const texts = [anyText.as('text'), anyText.as('sought')] as const;

export const instr = defineUdf({
  name: 'instr',
  summary: 'The position, from 1, at which a text holds another; 0 if it does not.',
  details: 'The search starts at `position`. A negative one counts from the end, and the search then runs backwards.',
  overloads: [
    overload({
      args: texts,
      returns: t.int,
      evaluate: (text, sought) => (text === '' ? 0 : positionAt(text, text.indexOf(sought))),
    }),
    overload({
      args: [...texts, t.int.as('position'), t.int.as('occurrence').default(1)],
      returns: t.int,
      evaluate: findFrom,
    }),
  ],
  examples: [
    { args: ['beekeeper', 'ee'], result: 2 },
    { args: ['beekeeper', 'ee', 1, 2], result: 5 },
    { args: ['beekeeper', 'e', -1], result: 8 },
  ],
});
