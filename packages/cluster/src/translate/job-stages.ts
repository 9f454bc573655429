import type { Field } from '@skep/core';
import { SkepError } from '@skep/engine';
import {
  columnsIn,
  columnsOf,
  type Expression,
  expressionsOf,
  type Findings,
  idsOf,
  invocationsOf,
  needsAllRows,
  newColumn,
  operatorsOf,
  type Plan,
  project,
  type RegisteredFunction,
} from '@skep/engine/plan';
import type { ShippedStage } from '../job/shipped-stage.js';
import { isLate, LATE_TEXT } from '../late-values.js';
import type { Dialect } from '../sql/dialects.js';
import { indent, quoteName } from '../sql/names.js';
import { type Printer, printQuery } from '../sql/print-stages.js';
import type { ResultOutput, Stage } from '../stage.js';
import { cut, finish } from './cut.js';
import { readTable } from './read-table.js';

export const JOB_FILE = 'job.mjs';

/** What a statement's stages are made in. */
export interface Scene {
  readonly environment: Findings['environment'];
  readonly settings: ReadonlyMap<string, string>;
}

function calleeOf(name: string, { environment }: Scene): RegisteredFunction {
  return environment.findFunction(name) as RegisteredFunction;
}

/** The columns that anything needs besides the conditions right above a scan, which the cluster may take over. */
function usedColumns(plan: Plan): Set<number> {
  const used = operatorsOf(plan).flatMap((operator) => {
    if (operator.kind === 'filter' && operator.input.kind === 'scan') return [];
    if (operator.kind === 'union') return operator.inputs.flatMap(columnsOf);
    return operator.kind === 'script' ? columnsOf(operator.input) : columnsIn(expressionsOf(operator));
  });
  return idsOf([...used, ...columnsOf(plan)]);
}

async function isSolitary(operator: Plan, scene: Scene): Promise<boolean> {
  // It may count on a DISTRIBUTE BY, which the plan does not keep.
  if (operator.kind === 'script') return true;
  const keepsState = invocationsOf(operator).some(({ name, args }) => {
    const { definition, foreign } = calleeOf(name, scene);
    // Only a seed gives rand a state.
    return definition.stateful && (foreign || definition.name !== 'rand' || args.length > 0);
  });
  return keepsState || (operator.kind === 'lateral' && needsAllRows(operator, scene.environment));
}

/** Collects the stages of a whole job, and gives the SQL that runs them. */
export class JobStages {
  readonly shipped: ShippedStage[] = [];

  constructor(
    private readonly dialect: Dialect,
    private readonly node: string,
  ) {}

  async translate(plan: Plan, output: ResultOutput, scene: Scene): Promise<string> {
    const solitary = new Set<Plan>();
    for (const operator of operatorsOf(plan)) if (await isSolitary(operator, scene)) solitary.add(operator);
    const reader = {
      database: scene.environment.database,
      used: usedColumns(plan),
      isBuiltin: (name: string) => !calleeOf(name, scene).foreign,
    };
    const branches = cut(plan, { solitary, read: (scan, condition) => readTable(scan, condition, reader) });
    return printQuery(finish(branches, output), columnsOf(plan), this.printer(scene));
  }

  /** Makes a query that Spark runs by itself give its rows encoded. */
  encodeResult(query: string, fields: readonly Field[], scene: Scene): string {
    const columns = fields.map(({ type }, i) => newColumn(`c${i}`, type));
    const from = `(\n${indent(query)}\n) result (${columns.map(({ name }) => quoteName(name))})`;
    const picks = columns.map((column, index) => ({ column, index }));
    const stage: Stage = {
      input: { kind: 'table', from, where: [], columns },
      plan: { kind: 'scan', table: 'the result', stored: columns, picks, parts: [] },
      output: { kind: 'encoded' },
    };
    return printQuery([stage], columns, this.printer(scene));
  }

  private printer(scene: Scene): Printer {
    return {
      dialect: this.dialect,
      register: (stage) => {
        const shipped = ship(stage, scene);
        return { command: `${this.node} ${JOB_FILE} ${this.shipped.push(shipped)}`, header: shipped.header };
      },
    };
  }
}

function lateLiteral([literal]: readonly Expression[]): string[] {
  return literal.kind === 'constant' ? [literal.value as string] : [];
}

function ship({ input, plan, output }: Stage, scene: Scene): ShippedStage {
  const keys = output.kind === 'rows' ? output.keys : [];
  const whole = project(
    plan,
    keys.map((value) => ({ column: newColumn('key', value.type), value })),
  );
  const calls = operatorsOf(whole).flatMap(invocationsOf);
  const functions = new Map();
  for (const { name, at } of calls.filter((call) => call.name !== LATE_TEXT)) {
    const { origin, foreign } = calleeOf(name, scene);
    if (origin === undefined) throw new SkepError(`${name} is in no module, so it cannot be shipped.`, at);
    functions.set(name, { origin, foreign });
  }
  const literals = calls.flatMap(({ name, args }) => (name === LATE_TEXT ? lateLiteral(args) : []));
  const header = {
    identifiesTask: calls.some(({ name }) => !calleeOf(name, scene).definition.deterministic),
    late: [...new Set([...literals, ...[...scene.settings.values()].filter(isLate)])],
  };
  const files = [...scene.environment.addedFiles.keys()];
  return { input, plan, output, header, functions, files, settings: scene.settings };
}
