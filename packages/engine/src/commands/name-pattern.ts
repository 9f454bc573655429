const WILDCARDS: Readonly<Record<string, string>> = { '*': '.*', '%': '.*', _: '.', '|': '|' };

/** The sorted names that match the pattern of a SHOW. Hive 3 reads `*` and `|` there, and Hive 4 reads `%` and `_`. */
export function namesLike(names: Iterable<string>, pattern: string | undefined): string[] {
  const sorted = [...names].sort();
  if (pattern === undefined) return sorted;
  const source = pattern.replace(/[*%]+|[^\p{L}\p{N}]/gu, (text) => {
    return WILDCARDS[text[0]] ?? `\\u{${text.codePointAt(0)?.toString(16)}}`;
  });
  const matcher = new RegExp(`^(?:${source})$`, 'isu');
  return sorted.filter((name) => matcher.test(name));
}
