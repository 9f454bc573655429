export function duckdbString(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}
