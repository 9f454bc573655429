import { type Names, RESERVED } from '@skep/engine';

const KEYWORDS = [
  ...[...RESERVED].filter((word) => word !== 'uniquejoin'),
  ...`add alter asc bigint boolean cast columns create database databases decimal delimited desc describe directory
  distribute double drop explain extended external fields format formatted function functions inpath jar limit load local
  location overwrite partitioned partitions quit show source stored string tables temporary terminated timestamp
  truncate use view`.split(/\s+/),
];

const WORD = /[\p{L}\p{N}_.]*$/u;
const BEFORE_TABLE = /(?:\b(?:from|join|into|table|partitions)|^\s*desc(?:ribe)?(?:\s+(?:formatted|extended))?)\s+$/i;
const BEFORE_DATABASE = /\b(?:use|database)\s+$/i;

/** Those of the tables that the statement names, or all if it names none yet. */
function columnsFor(statement: string, { tables }: Names): string[] {
  const words = new Set(statement.toLowerCase().split(/[^\p{L}\p{N}_.]+/u));
  const named = [...tables].filter(([name]) => words.has(name));
  return (named.length > 0 ? named : [...tables]).flatMap(([, columns]) => columns);
}

function candidates(before: string, word: string, statement: string, names: Names): readonly string[] {
  if (BEFORE_DATABASE.test(before)) return names.databases;
  if (BEFORE_TABLE.test(before)) return [...names.tables.keys(), ...(/\binto\s+$/i.test(before) ? ['table'] : [])];
  const columns = columnsFor(statement, names);
  const qualifier = word.slice(0, word.lastIndexOf('.') + 1);
  if (qualifier !== '') return columns.map((column) => qualifier + column);
  if (word === '') return before.trim() === '' ? [] : columns;
  return before.trim() === '' ? KEYWORDS : [...columns, ...names.tables.keys(), ...names.functions.keys(), ...KEYWORDS];
}

/** For readline: what the word that ends `typed` could become, and that word. `rest` follows the cursor. */
export function complete(typed: string, rest: string, names: Names): [matches: string[], word: string] {
  const word = WORD.exec(typed)?.[0] ?? '';
  const lower = word.toLowerCase();
  const before = typed.slice(typed.lastIndexOf(';') + 1, typed.length - word.length);
  const inCase = (ending: string): string =>
    word !== lower && word === word.toUpperCase() ? ending.toUpperCase() : ending;
  const matches = candidates(before, lower, `${before} ${rest}`, names)
    .filter((name) => name.startsWith(lower))
    .map((name) => word + inCase(name.slice(lower.length)));
  return [[...new Set(matches)].sort(), word];
}
