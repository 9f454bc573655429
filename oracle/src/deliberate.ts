/** A place where skep does not give the answer that is recorded in `golden/`. */
export interface Deliberate {
  /** Its row in docs/differences.md. */
  readonly difference: string;
  /** Text that picks out the statement. */
  readonly statement: string;
  /** A part of the recorded block, and what skep has in its place. */
  readonly hive: string;
  readonly skep: string;
}

export const DELIBERATE: readonly Deliberate[] = [
  {
    difference: 'Years outside 1 to 9999',
    statement: "'0000-01-01', '1582-10-10'",
    hive: "'0001-01-01 00:00:00'",
    skep: "'0000-01-01 00:00:00'",
  },
  {
    difference: 'Spelling of doubles',
    statement: '2e23D',
    hive: "1.9999999999999998E23 | '1.9999999999999998E23' | 2.0E23\n100.0 | '100.0' | 100.0",
    skep: "100.0 | '100.0' | 100.0\n2.0E23 | '2.0E23' | 2.0E23",
  },
  {
    difference: 'Unsafe comparisons',
    statement: 'SELECT 9007199254740993L = 9007199254740992D',
    hive: 'error',
    skep: 'boolean\ntrue',
  },
  { difference: 'Unsafe comparisons', statement: "SELECT '1.50' = 1.5", hive: 'error', skep: 'boolean\ntrue' },
  {
    difference: 'Meaningless comparisons',
    statement: "SELECT DATE '2021-03-04' > 1",
    hive: 'boolean\ntrue',
    skep: 'error',
  },
  {
    difference: 'Constants in a UNION',
    statement: 'UNION ALL SELECT 2L, 2.5',
    hive: 'decimal(2,1)',
    skep: 'decimal(11,1)',
  },
  {
    difference: 'Constants in a UNION',
    statement: 'SELECT 1 AS a UNION SELECT 1.0',
    hive: 'decimal(1,0)',
    skep: 'decimal(10,0)',
  },
  { difference: 'Rank among no rows', statement: 'FROM ranges WHERE v > 9', hive: 'NaN', skep: 'NULL' },
  {
    difference: 'Characters outside the BMP',
    statement: "substr('a🐝b', 2, 1)",
    hive: "'?' | '?b' | '?b' | 4 | '.🐝' | '?'",
    skep: "'🐝' | 'b' | '🐝b' | 3 | '..🐝' | '🐝'",
  },
];
