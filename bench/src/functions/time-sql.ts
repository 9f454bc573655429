import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtins } from '@skep/builtins';
import {
  type ArrayValue,
  defineUdf,
  formatter,
  type HiveType,
  type MapValue,
  type StructValue,
  sqlLiteral,
  t,
  typeName,
  type Value,
} from '@skep/core';
import { openEngine } from '@skep/engine';
import { withScratch } from '../paths.js';
import { netOfScan } from './stopwatch.js';
import { columnName, sqlArguments, WORD_FILE, type Workload } from './workload.js';

/**
 * Holds on to a value, so that neither the optimizer nor V8 can skip making it. It is given to the engine as a
 * built-in, because a user's function is handed a copy, whose cost would be charged to the function being timed.
 */
const keep = defineUdf({
  name: 'keep',
  deterministic: false,
  args: [t.any],
  returns: t.boolean,
  setup() {
    const kept: unknown[] = [];
    return (value) => {
      kept[0] = value;
      // V8 puts off joining the parts of a text until it is read.
      if (typeof value === 'string' && value !== '') kept[1] = value.charCodeAt(0);
      return true;
    };
  },
});

function consumed(expression: string): string {
  return `count(keep(${expression}))`;
}

/** Hive's default text layout: the separator at each depth is the control character of that number. */
function hiveText(value: Value, type: HiveType, depth = 2): string {
  if (value === null) return '\\N';
  const separator = String.fromCharCode(depth);
  switch (type.kind) {
    case 'array':
      return (value as ArrayValue).map((item) => hiveText(item, type.element, depth + 1)).join(separator);
    case 'struct':
      return type.fields
        .map(({ name, type }) => hiveText((value as StructValue)[name], type, depth + 1))
        .join(separator);
    case 'map':
      return Array.from(value as MapValue, ([key, item]) =>
        [hiveText(key, type.key), hiveText(item, type.value, depth + 2)].join(String.fromCharCode(depth + 1)),
      ).join(separator);
    case 'binary':
      return Buffer.from(value as Uint8Array).toString('base64');
    default:
      return formatter(type)(value);
  }
}

function writeTable({ calls, varied, types }: Workload, rows: number, folder: string): string {
  const lines = calls.map((args) => `${[0, ...varied.map((i) => hiveText(args[i], types[i]))].join('\x01')}\n`);
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'calls.txt'),
    Array.from({ length: rows }, (_, row) => lines[row % lines.length]).join(''),
  );
  const columns = ['filler int', ...varied.map((i) => `${columnName(i)} ${typeName(types[i])}`)];
  return `create external table calls (${columns}) location ${sqlLiteral(folder)}`;
}

function queries(workload: Workload): { work: string; scan: string } {
  const { definition, varied, width } = workload;
  const call = `\`${definition.name}\`(${sqlArguments(workload, sqlLiteral)})`;
  const read = ['filler', ...varied.map(columnName)].map(consumed);
  const made = Array.from({ length: width }, (_, i) => `c${i}`);
  const work = {
    udf: `select ${consumed(call)}, ${read} from calls`,
    udaf: `select ${call}, ${read} from calls`,
    udtf: `select ${made.map(consumed)}, ${read} from calls lateral view ${call} made as ${made}`,
  }[definition.kind];
  return { work, scan: `select ${read} from calls` };
}

/** Nanoseconds a row of a text file, through the library API. */
export function timeSql(workload: Workload, rows: number): Promise<number> {
  return withScratch(async (scratch) => {
    // Other threads cannot load functions that are given as values, so this also means one thread.
    const engine = await openEngine({ builtins: [...builtins, keep] });
    try {
      const words = join(scratch, WORD_FILE.name);
      writeFileSync(words, WORD_FILE.text);
      await engine.run(`set hive.local.time.zone=UTC; add file ${sqlLiteral(words)}`);
      await engine.query(writeTable(workload, rows, join(scratch, 'calls')));
      const { work, scan } = queries(workload);
      return await netOfScan(
        () => engine.query(work),
        () => engine.query(scan),
        rows,
      );
    } finally {
      engine.close();
    }
  });
}
