import { type Fragment, type Piece, placeholder, syntax } from '../fragment.js';
import type { JoinType } from '../query-syntax.js';
import { nested } from './expression.js';
import type { QueryCursor } from './query-cursor.js';
import { table } from './table.js';

const JOIN_WORDS = ['join', 'inner', 'cross', 'left', 'right', 'full', 'outer'];

/** Each table becomes a placeholder. The words that join them stay, and the grammar makes the joins. */
export function lowerFrom(cursor: QueryCursor): Fragment {
  const pieces: Piece[] = [];
  let joinAs: JoinType | undefined;
  for (let start = cursor.position; ; ) {
    const tableStart = cursor.position;
    const from = table(cursor);
    const at = cursor.spanFrom(cursor.tokens[start].at);
    pieces.push(placeholder('table', { from, at, joinAs }, cursor.tokens[tableStart]), ...lowerCondition(cursor));

    start = cursor.position;
    joinAs = cursor.is('left semi') ? 'semi' : cursor.is('left anti') ? 'anti' : undefined;
    const words = lowerJoinWords(cursor, joinAs !== undefined);
    if (words.length === 0) return pieces;
    pieces.push(...words);
  }
}

function lowerJoinWords(cursor: QueryCursor, isSemi: boolean): Fragment {
  // After ON, the grammar would take a comma for part of the condition.
  if (cursor.is(',')) return [syntax('INNER JOIN', cursor.next())];
  const words: Piece[] = [];
  while (words.length < 2 && !cursor.is('join')) {
    const word = cursor.pass(...JOIN_WORDS);
    if (!word) break;
    words.push(word);
    if (isSemi && cursor.acceptOneOf('semi', 'anti')) break;
  }
  const join = cursor.pass('join');
  if (!join && words.length > 0) throw cursor.expected('JOIN');
  return join ? [...words, join] : [];
}

function lowerCondition(cursor: QueryCursor): Fragment {
  const on = cursor.pass('on');
  if (on) return [on, nested(cursor)];
  const using = cursor.pass('using');
  if (!using) return [];
  const { token } = using;
  return [using, syntax('(', token), placeholder('names', cursor.names(), token), syntax(')', token)];
}
