import type { Token } from './token.js';

/**
 * The words that give a query its shape, and so need backticks to be names. Hive reserves more, such as DATE and USER,
 * but older scripts use those as names and they are never ambiguous.
 */
export const RESERVED: ReadonlySet<string> = new Set(
  `all and as between by case cross distinct div else end except exists false from full group having in inner insert
  intersect into is join lateral left like minus not null on or order outer over partition regexp right rlike select
  table tablesample then true union uniquejoin using values when where window with`.split(/\s+/),
);

/** What a token is when read as syntax: a word in lower case or a symbol. Literals and quoted names have none. */
export function keywordOf(token: Token | undefined): string | undefined {
  if (token?.kind === 'word') return token.text.toLowerCase();
  return token?.kind === 'symbol' ? token.text : undefined;
}

export function isName(token: Token): boolean {
  return token.kind === 'quoted' || (token.kind === 'word' && !RESERVED.has(token.text.toLowerCase()));
}
