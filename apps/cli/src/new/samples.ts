export const KINDS = ['udf', 'udaf', 'udtf'] as const;

export type Kind = (typeof KINDS)[number];

/** A working function of one kind, for its author to change into their own. */
export interface Sample {
  readonly define: string;
  /** The lines of its definition that follow its name. */
  readonly definition: string;
  /** A query over the table of `SALES`, and its rows as source code. */
  readonly query: string;
  readonly rows: string;
}

export const SALES = `city,amount,tags
Oslo,30,"gift,sale"
Oslo,12,sale
成都,5,new
`;

export const SAMPLES: Readonly<Record<Kind, (name: string) => Sample>> = {
  udf: (name) => ({
    define: 'defineUdf',
    definition: `  summary: 'A text in capitals, with an exclamation mark.',
  args: [t.string.as('text')],
  returns: t.string,
  evaluate: (text) => \`\${text.toUpperCase()}!\`,
  examples: [
    { args: ['hive'], result: 'HIVE!' },
    { args: [null], result: null },
  ],`,
    query: `SELECT ${name}(city) AS loud\nFROM sales`,
    rows: `[{ loud: 'OSLO!' }, { loud: 'OSLO!' }]`,
  }),
  udaf: (name) => ({
    define: 'defineUdaf',
    definition: `  summary: 'The distance from the least number to the greatest.',
  args: [t.double.as('value')],
  returns: t.double,
  init: () => ({ least: Infinity, greatest: -Infinity }),
  iterate: ({ least, greatest }, value) => ({ least: Math.min(least, value), greatest: Math.max(greatest, value) }),
  // Rows are split between threads or machines, so merging two states must be as good as one pass over all.
  merge: (a, b) => ({ least: Math.min(a.least, b.least), greatest: Math.max(a.greatest, b.greatest) }),
  terminate: ({ least, greatest }) => (least > greatest ? null : greatest - least),
  examples: [
    { args: [[3], [null], [10], [4]], result: 7 },
    { args: [], result: null },
  ],`,
    query: `SELECT city, ${name}(amount) AS spread\nFROM sales\nGROUP BY city\nORDER BY city`,
    rows: `[{ city: 'Oslo', spread: 18 }]`,
  }),
  udtf: (name) => ({
    define: 'defineUdtf',
    definition: `  summary: 'A row for each item of a list with commas.',
  args: [t.string.as('list')],
  columns: [t.string.as('item')],
  process: (list) => list.split(',').map((item): [string] => [item.trim()]),
  examples: [{ args: ['a, b'], result: [['a'], ['b']] }],`,
    query: `SELECT tag\nFROM sales LATERAL VIEW ${name}(tags) items AS tag`,
    rows: `[{ tag: 'gift' }, { tag: 'sale' }, { tag: 'sale' }]`,
  }),
};
