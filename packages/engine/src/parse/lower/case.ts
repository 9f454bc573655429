import type { Fragment, Piece } from '../fragment.js';
import { checkNesting } from '../limits.js';
import { nested } from './expression.js';
import type { QueryCursor } from './query-cursor.js';

/** CASE keeps its keywords for the grammar, which checks their order. */
export function lowerCase(cursor: QueryCursor): Fragment | undefined {
  const start = cursor.pass('case');
  if (!start) return undefined;
  checkNesting(++cursor.caseDepth, start.token.at);
  const pieces: Piece[] = cursor.is('when') ? [start] : [start, nested(cursor)];
  const nextWord = (): Piece | undefined => cursor.pass('when', 'then', 'else');
  for (let word = nextWord(); word; word = nextWord()) pieces.push(word, nested(cursor));
  const end = cursor.pass('end');
  if (!end) throw cursor.expected('WHEN, THEN, ELSE or the END of CASE');
  cursor.caseDepth--;
  return [...pieces, end];
}
