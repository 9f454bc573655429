import type { Answer, Cell } from './hive-client.js';

export interface GoldenCase {
  /** The comment lines and blank lines before the statement, as written. */
  readonly preamble: string;
  /** The statement, without its semicolon. */
  readonly sql: string;
  /** The lines under `----`. A set-up statement has none, nor has a query that is yet to be recorded. */
  readonly block?: string;
}

export interface GoldenFile {
  readonly cases: readonly GoldenCase[];
  /** The comments after the last statement. */
  readonly trailer: string;
}

const OPAQUE = String.raw`'(?:[^'\\]|\\[^])*'|"(?:[^"\\]|\\[^])*"|\x60[^\x60]*\x60|--.*(?!.)`;
const PREAMBLE = /^(?:\s|--.*)*/;
const STATEMENT = new RegExp(String.raw`^((?:${OPAQUE}|-(?!-)|[^'"\x60;-])*);`);
const BLOCK = /^[ \t]*\n----(?=\n|$)((?:\n.+)*)/;
const ESCAPES: Record<string, string> = { '\\': '\\\\', "'": "\\'", '\n': '\\n', '\r': '\\r', '\t': '\\t' };
const UNQUOTED_TYPE = /^(?:boolean|tinyint|smallint|int|bigint|float|double|decimal)\b/;

export function parseGolden(text: string): GoldenFile {
  const cases: GoldenCase[] = [];
  let rest = text;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    rest = rest.slice(match?.[0].length ?? 0);
    return match;
  };
  for (;;) {
    const preamble = take(PREAMBLE)?.[0] ?? '';
    if (rest === '') return { cases, trailer: preamble };
    const sql = take(STATEMENT)?.[1];
    if (sql === undefined) throw new Error(`Missing ";" or closing quote in the statement: ${rest.split('\n', 1)}`);
    cases.push({ preamble, sql, block: take(BLOCK)?.[1].slice(1) });
  }
}

export function formatGolden({ cases, trailer }: GoldenFile): string {
  const parts = cases.map(({ preamble, sql, block }) =>
    block === undefined ? `${preamble}${sql};` : `${preamble}${sql};\n----\n${block}`,
  );
  const gaps = [...cases.slice(1).map((next) => next.preamble), trailer];
  // Only a blank line ends a block.
  const closed = parts.map((part, i) => {
    const isLast = i === parts.length - 1 && trailer.trim() === '';
    if (cases[i].block === undefined || isLast || gaps[i].startsWith('\n\n')) return part;
    return part + (gaps[i].startsWith('\n') ? '\n' : '\n\n');
  });
  return closed.join('') + trailer;
}

/** The block that stands for an answer to `sql`: the types, then the rows, sorted unless the query orders them. */
export function formatBlock(sql: string, answer: Answer): string | undefined {
  if (answer.kind === 'done') return undefined;
  if (answer.kind === 'error') return 'error';
  const rows = answer.rows.map((row) => row.map((cell, i) => formatCell(cell, answer.types[i])).join(' | '));
  return [answer.types.join(' | '), ...(isOrdered(sql) ? rows : rows.sort())].join('\n');
}

export function formatCell(cell: Cell, type: string): string {
  if (cell === null) return 'NULL';
  if (UNQUOTED_TYPE.test(type)) return cell;
  const escaped = cell.replace(
    /[\\'\p{Cc}\u2028\u2029]/gu,
    (char) => ESCAPES[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `'${escaped}'`;
}

export function isOrdered(sql: string): boolean {
  let outer = sql.replace(new RegExp(OPAQUE, 'g'), ' ');
  const innermost = /\([^()]*\)/;
  while (innermost.test(outer)) outer = outer.replace(innermost, ' ');
  return /\border\s+by\b/i.test(outer);
}
