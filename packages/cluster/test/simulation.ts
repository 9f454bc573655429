// Plays the cluster: it reads tables with the local engine, splits them among tasks, and shuffles what those print.

import { collections } from '@skep/builtins';
import { formatter, isPrimitiveType, STRING, type Value } from '@skep/core';
import { type Engine, openEngine, type Row } from '@skep/engine';
import { columnsOf, decodeRows, lineEncoder } from '@skep/engine/plan';
import { LineInput } from '../src/job/line-input.js';
import { runStage } from '../src/job/run-stage.js';
import { packStages, type ShippedStage, unpackStage } from '../src/job/shipped-stage.js';
import { PIPE } from '../src/pipe.js';
import { quoteName } from '../src/sql/names.js';
import type { Stage, TableInput } from '../src/stage.js';
import type { Job } from '../src/translate/job.js';

const TASKS = 3;

/** Runs one task of a stage on its input, and gives what it prints. */
export type TaskRunner = (number: number, input: string) => Promise<string> | string;

const loadModule = async (name: string) => collections[name] ?? import(name);

export const newEngine = () => openEngine({ builtins: collections, loadModule, onNotice() {} });

export async function rowsOf(engine: Engine, sql: string): Promise<Row[]> {
  const rows: Row[] = [];
  await engine.execute(sql, {
    async onRows({ batches }) {
      for await (const batch of batches) rows.push(...batch);
    },
  });
  return rows;
}

export function inProcess(job: Job): TaskRunner {
  const packed = packStages(job.stages);
  return async (number, text) => {
    let [rest, printed] = [Buffer.from(text), ''];
    const input = new LineInput((target) => {
      const count = rest.copy(target, 0, 0, 1000);
      rest = rest.subarray(count);
      return count;
    });
    const write = (more: string) => (printed += more);
    await runStage(unpackStage(packed, number) as ShippedStage, number, {
      input,
      load: loadModule,
      write,
      notice() {},
    });
    return printed;
  };
}

/** Nested values come as Hive's JSON. */
async function tableLines(engine: Engine, { from, where, columns }: TableInput): Promise<string[]> {
  const names = [...columns.map(({ name }) => quoteName(name)), '0'];
  const rows = await rowsOf(engine, `SELECT ${names} FROM ${from} WHERE ${[...where, 'true'].join(' AND ')}`);
  const encode = lineEncoder(
    PIPE,
    columns.map((column) => (isPrimitiveType(column.type) ? column : { ...column, type: STRING })),
  );
  const piped = (value: Value, i: number) =>
    value === null || isPrimitiveType(columns[i].type) ? value : formatter(columns[i].type)(value);
  return rows.map((row) => encode(row.slice(0, -1).map(piped)));
}

/** The rows of a job with one query, whose results are encoded. `reversed` changes the order in which blocks arrive. */
export async function simulate(engine: Engine, job: Job, runTask = inProcess(job), reversed = false): Promise<Row[]> {
  const numberOf = (stage: Stage) => job.stages.findIndex(({ plan }) => plan === stage.plan) + 1;

  async function taskInputs({ input }: Stage): Promise<string[][]> {
    if (input.kind === 'none') return [['']];
    const tasks = Array.from({ length: TASKS }, (): string[] => []);
    if (input.kind === 'table') {
      for (const [i, line] of (await tableLines(engine, input)).entries()) tasks[i % TASKS].push(line);
      return tasks;
    }
    const lines = input.gathers ? ['0\t'] : [];
    for (const stage of input.sides.flat()) lines.push(...(await run(stage)));
    for (const line of reversed ? lines.reverse() : lines)
      tasks[Number.parseInt(line, 10) % TASKS].push(line.replace('\t', PIPE.fieldDelimiter));
    return tasks;
  }

  async function run(stage: Stage): Promise<string[]> {
    const { identifiesTask, late } = job.stages[numberOf(stage) - 1].header;
    const printed: string[] = [];
    for (const [task, lines] of (await taskInputs(stage)).entries()) {
      const header = [Date.UTC(2030, 0, 2), ...(identifiesTask ? [task] : []), ...late.map(() => 'c3')];
      const input = lines.map((line) => `${[...header, line].join(PIPE.fieldDelimiter)}\n`).join('');
      if (input !== '') printed.push(...(await runTask(numberOf(stage), input)).split('\n').slice(0, -1));
    }
    return printed;
  }

  const rows: Row[] = [];
  for (const stage of job.stages.filter(({ output }) => output.kind === 'encoded'))
    for (const line of await run(stage)) rows.push(...decodeRows(columnsOf(stage.plan), Buffer.from(line, 'base64')));
  return rows;
}
