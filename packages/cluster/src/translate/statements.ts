// Small facts about one statement.

import { SkepError } from '@skep/engine';
import {
  type Format,
  mayVary,
  openSortKeys,
  operatorsOf,
  type Plan,
  printTokens,
  type StatementText,
  type Token,
  type Write,
} from '@skep/engine/plan';
import { isLate, LATE_TEXT } from '../late-values.js';
import type { ColumnsOutput, Target } from '../stage.js';

/** What only shapes the bundle: the cluster never hears of our functions, and variables have been substituted. */
const OURS_ALONE =
  /^(?:(?:create|drop)\s+(?:temporary\s+)?(?:function|macro)\s|reload\b|(?:add|delete|list)\s+(?:file|jar)|set\s+(?:hivevar:|(?:hiveconf:)?(?:skep\.|hive\.local\.time\.zone\s*=)|time\s+zone\s))/i;
const JAVA_JARS = /^add\s+jars?(?:\s+\S+\.jar['"]?)+$/i;

export function staysInBundle({ text }: StatementText): boolean {
  return OURS_ALONE.test(text) && !JAVA_JARS.test(text);
}

/** As the cluster is to read it. */
export function passedText({ keyword, text }: StatementText): string {
  return keyword === 'set' ? text.replaceAll(';', '\\;') : text;
}

/** The text with NULLS FIRST or LAST after each sort key that has neither. The tokens' spans must be those of the text. */
export function withNullsLargest({ text, tokens }: StatementText): string {
  return openSortKeys(tokens()).reduceRight((sql, { lastToken, descending }) => {
    const { end } = lastToken.at;
    return `${sql.slice(0, end)} NULLS ${descending ? 'FIRST' : 'LAST'}${sql.slice(end)}`;
  }, text);
}

export interface Definition {
  readonly verb: string;
  readonly kind: string;
  /** As SQL. */
  readonly name: string;
  readonly temporary: boolean;
}

/** What a CREATE or a DROP is about. */
export function definitionIn(statement: StatementText): Definition | undefined {
  if (statement.keyword !== 'create' && statement.keyword !== 'drop') return undefined;
  const tokens = statement.tokens();
  const words = tokens.map(({ text }) => text.toLowerCase());
  const at = words.findIndex((word) => ['table', 'view', 'database', 'schema', 'function', 'macro'].includes(word));
  if (at < 0) return undefined;
  const start = words[at + 1] === 'if' ? words.indexOf('exists') + 1 : at + 1;
  const name = printTokens(tokens.slice(start, start + (words[start + 1] === '.' ? 3 : 1))).toLowerCase();
  return { verb: statement.keyword, kind: words[at], name, temporary: words[1] === 'temporary' };
}

/** Wraps each string of a query that has `${env:...}` in it. Those of the heads stay in the SQL. */
export function withLateCalls(statement: StatementText, writes: readonly Write[]): StatementText {
  const inHeads = new Set(writes.flatMap(({ head }) => head));
  const tokens = statement.tokens().flatMap((token): Token[] => {
    if (token.kind !== 'string' || !isLate(token.text) || inHeads.has(token)) return [token];
    const symbol = (text: string): Token => ({ kind: 'symbol', text, at: token.at });
    return [{ kind: 'quoted', text: LATE_TEXT, at: token.at }, symbol('('), token, symbol(')')];
  });
  return { ...statement, tokens: () => tokens };
}

export function columnsOutput(format: Format | undefined, target: Target): ColumnsOutput {
  const output = { kind: 'columns', microseconds: target === 'spark' } as const;
  if (format?.kind !== 'delimited') return output;
  // The escapes of a table with no ROW FORMAT are skep's own.
  if (format.escape !== undefined && !format.lossless) return { ...output, text: { breakers: ['\n', '\r'] } };
  return { ...output, text: { breakers: ['\n', '\r', format.fieldDelimiter], nullText: format.nullText } };
}

/** The inserts of a statement become statements of their own, which must not change what they read. */
export function checkSeparable(writes: readonly Write[], plans: readonly Plan[], database: string): void {
  if (plans.filter(mayVary).length > 1) {
    throw new SkepError(
      'Each of these inserts would get different rows on the cluster. Put the rows in a table first.',
    );
  }
  for (const [i, { target }] of writes.entries()) {
    if (target.kind === 'directory') continue;
    const name = `${target.table.database?.text ?? database}.${target.table.name.text}`;
    if (
      plans
        .slice(i + 1)
        .flatMap(operatorsOf)
        .some((operator) => operator.kind === 'scan' && operator.table === name)
    )
      throw new SkepError(
        `A later insert of this statement reads ${name}. Put the one that writes it last.`,
        target.table.at,
      );
  }
}
