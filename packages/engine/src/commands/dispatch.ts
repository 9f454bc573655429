import { SkepError } from '../errors.js';
import { TokenCursor } from '../parse/cursor.js';
import { unsupported } from '../parse/syntax-error.js';
import type { StatementText } from '../parse/token.js';
import { type RowSet, wrapRows } from '../rows.js';
import { didYouMean } from '../suggest.js';
import type { Command, CommandContext, CommandReader } from './command.js';
import { linesResult } from './lines.js';
import { queryCommand } from './query.js';
import { tableCommands } from './tables/index.js';
import { UNSUPPORTED } from './unsupported.js';

type Readers = Readonly<Record<string, CommandReader>>;

const QUERY_COMMANDS: Readers = Object.fromEntries(
  ['select', 'with', 'from', 'values', 'insert', 'map', 'reduce', '('].map((word) => [word, queryCommand]),
);

/** No phrase is longer. */
const PHRASE_WORDS = 5;

/** The statement's first words. They are not lexed, because SET and ADD take text that is not SQL. */
function leadingWords(text: string): string[] {
  return text.startsWith('(') ? ['('] : text.slice(0, 400).toLowerCase().split(/\W+/, PHRASE_WORDS);
}

function unknownStatement(statement: StatementText, phrases: readonly string[]): SkepError {
  const cursor = new TokenCursor(statement.tokens());
  let candidates = phrases.map((phrase) => phrase.split(' '));
  for (;;) {
    const depth = cursor.position;
    const choices = [...new Set(candidates.map((words) => words[depth]))];
    const word = cursor.acceptOneOf(...choices);
    if (word !== undefined) candidates = candidates.filter((words) => words[depth] === word);
    else if (depth > 0) return cursor.expected(`one of ${choices.join(', ').toUpperCase()}`);
    else {
      const { text, at } = cursor.next();
      const hint = didYouMean(text, choices.join(' ').toUpperCase().split(' '));
      return new SkepError(`Expected a statement, found "${text}".${hint}`, at);
    }
  }
}

function readExplain(statement: StatementText): Command {
  const cursor = new TokenCursor(statement.tokens());
  cursor.expect('explain');
  const explain = cursor.accept('analyze') ? 'analyze' : 'plan';
  // There is one form of plan, whichever detail is asked for.
  while (cursor.acceptOneOf('extended', 'formatted', 'logical', 'cbo', 'cost', 'vectorization', 'only', 'detail'));
  if (cursor.atEnd) throw cursor.expected('a statement to explain');
  const tokens = cursor.rest();
  const text = tokens
    .slice(0, PHRASE_WORDS)
    .map((token) => token.text)
    .join(' ');
  const command = readCommand({ ...statement, text, tokens: () => tokens }, {});
  return async (context) => {
    const mode = context.catalog.checkOnly ? 'plan' : explain;
    const plan = await command({ ...context, catalog: context.catalog.forCheck(), explain: mode });
    return plan ?? linesResult('Explain', ['This statement runs no query.']);
  };
}

/** Parses a statement, found by the longest phrase that it begins with. */
export function readCommand(statement: StatementText, sessionCommands: Readers): Command {
  const readers: Readers = { ...QUERY_COMMANDS, ...tableCommands, ...sessionCommands, explain: readExplain };
  for (const words = leadingWords(statement.text); words.length > 0; words.pop()) {
    const phrase = words.join(' ');
    if (Object.hasOwn(readers, phrase)) return readers[phrase](statement, phrase);
    if (UNSUPPORTED.has(phrase)) throw unsupported(phrase.toUpperCase(), statement.at, UNSUPPORTED.get(phrase));
  }
  if (statement.text.startsWith('!')) throw unsupported('A shell command', statement.at, 'Run it outside skep.');
  throw unknownStatement(statement, Object.keys(readers));
}

async function* releasing<Item>(
  batches: AsyncIterable<Item> | Iterable<Item>,
  release: () => void,
): AsyncIterable<Item> {
  try {
    yield* batches;
  } finally {
    release();
  }
}

/** The files that a statement saw stay in place until its rows have been read. */
export async function runCommand(command: Command, context: CommandContext): Promise<RowSet | undefined> {
  let rows: RowSet | undefined;
  try {
    rows = await command(context);
  } finally {
    if (!rows) context.catalog.detachSnapshots()();
  }
  const release = context.catalog.detachSnapshots();
  return rows && wrapRows(rows, (batches) => releasing(batches, release));
}
