import { resolve } from 'node:path';
import { type CallContext, definitionOf, isPrimitiveType, STRING } from '@skep/core';
import { type ModuleLoader, SkepError } from '@skep/engine';
import {
  type Aggregate,
  columnsOf,
  type Expression,
  exportedFunctions,
  inputScan,
  mapInputs,
  type Plan,
  project,
  type RegisteredFunction,
  reference,
  splitAt,
  Task,
  unescapeField,
} from '@skep/engine/plan';
import { innerFunction } from '../inner-function.js';
import { LATE_TEXT, lateText } from '../late-values.js';
import { PIPE } from '../pipe.js';
import type { Output, TableInput } from '../stage.js';
import { blockSender, receiveBlocks, withBlocks } from './blocks.js';
import type { LineInput } from './line-input.js';
import { nestedReader } from './nested-json.js';
import { makeRandomRepeatable } from './repeatable-random.js';
import { resultPrinter } from './results.js';
import type { ShippedStage } from './shipped-stage.js';

export interface Surroundings {
  readonly input: LineInput;
  readonly load: ModuleLoader;
  write(text: string): void;
  notice(message: string): void;
}

type Functions = Map<string, RegisteredFunction>;

async function loadFunctions({ functions }: ShippedStage, load: ModuleLoader): Promise<Functions> {
  const loaded: Functions = new Map();
  for (const [name, { origin, foreign }] of functions) {
    const found = new Map(exportedFunctions(await load(origin.module))).get(origin.exportName);
    if (found === undefined) throw new SkepError(`${origin.module} does not export ${origin.exportName} here.`);
    loaded.set(name, { definition: definitionOf(found), foreign });
  }
  return loaded;
}

/** The table's columns as they come down the pipe, after `skipped` fields. It adds the functions that it calls. */
function pipedTable({ from, columns }: TableInput, skipped: number, functions: Functions, context: CallContext): Plan {
  // Ids above zero belong to the plan.
  const piped = columns.map((column) =>
    isPrimitiveType(column.type) ? column : { ...column, id: -column.id, type: STRING },
  );
  const stored = [...Array.from({ length: skipped }, () => ({ name: 'header', type: STRING })), ...piped];
  const picks = piped.map((column, i) => ({ column, index: skipped + i }));
  const assignments = columns.map((column, i): { column: typeof column; value: Expression } => {
    const { type } = column;
    if (isPrimitiveType(type)) return { column, value: reference(column) };
    const name = `reading ${column.name}`;
    functions.set(name, innerFunction(name, type, nestedReader(type, context)));
    return {
      column,
      value: { kind: 'call', name, args: [reference(piped[i])], type, volatile: false, foreign: false },
    };
  });
  return project(inputScan(from, stored, picks, PIPE), assignments);
}

function withScan(plan: Plan, scan: Plan): Plan {
  return plan.kind === 'scan' ? scan : mapInputs(plan, (input) => withScan(input, scan));
}

async function produce(
  plan: Plan,
  output: Output,
  task: Task,
  origin: string,
  write: Surroundings['write'],
): Promise<void> {
  if (output.kind === 'groups') return task.sendGroups(plan as Aggregate, blockSender(0, origin, write));
  if (output.kind !== 'rows') {
    const print = resultPrinter(columnsOf(plan), output);
    for await (const rows of task.rows(plan)) if (rows.length > 0) write(print(rows));
    return;
  }
  const send = blockSender(output.side, origin, write);
  if (!output.broadcast) return task.sendRows(plan, output.keys, output.buckets, send);
  return task.sendRows(plan, [], 1, (_, bytes) => {
    for (let bucket = 0; bucket < output.buckets; bucket++) send(bucket, bytes);
  });
}

/** Runs one task of a stage. */
export async function runStage(stage: ShippedStage, number: number, surroundings: Surroundings): Promise<void> {
  const { input: lines, load, write, notice } = surroundings;
  const { input, header } = stage;
  const first = lines.peek();
  if (first === undefined) return;
  const [now, ...fields] = splitAt(first, PIPE.fieldDelimiter, PIPE.escape).map((field) =>
    unescapeField(field, PIPE.escape),
  );
  const identity = header.identifiesTask ? fields.splice(0, 1) : [];
  const late = new Map(header.late.map((text, i) => [text, fields[i]]));
  const functions = (await loadFunctions(stage, load)).set(LATE_TEXT, lateText(late));
  const task = new Task({
    settings: new Map(Array.from(stage.settings, ([name, value]) => [name, late.get(value) ?? value])),
    addedFiles: new Map(stage.files.map((name) => [name, resolve(name)])),
    nowMillis: Number(now),
    functions,
    notice,
    read: (target) => lines.read(target),
  });
  try {
    const blocks = input.kind === 'shuffle' ? receiveBlocks(lines.lines(), task) : [];
    if (header.identifiesTask) makeRandomRepeatable([now, number, ...identity, blocks[0]?.bucket].join());
    const plan =
      input.kind === 'table'
        ? withScan(stage.plan, pipedTable(input, 1 + identity.length + late.size, functions, task.context))
        : withBlocks(stage.plan, blocks, input.kind === 'shuffle' && input.broadcasts);
    const origin = `${number},${input.kind === 'shuffle' ? blocks[0]?.bucket : lines.ahead}`;
    await produce(plan, stage.output, task, origin, write);
    task.checkInput();
  } finally {
    task.close();
  }
}
