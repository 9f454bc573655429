/** Column names for a file's headings: lower-case as Hive's are, never empty, and no two alike. */
export function columnNames(headings: readonly string[]): string[] {
  const plain = headings.map((heading, i) => heading.trim().replace(/\s+/g, ' ').toLowerCase() || `_c${i}`);
  const taken = new Set(plain);
  const copies = new Map<string, number>();
  return plain.map((name) => {
    let copy = (copies.get(name) ?? 0) + 1;
    while (copy > 1 && taken.has(`${name}_${copy}`)) copy++;
    copies.set(name, copy);
    return copy === 1 ? name : `${name}_${copy}`;
  });
}
