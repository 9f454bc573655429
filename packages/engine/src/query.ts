import type { Field } from '@skep/core';
import { settingIsOn } from './bind/context.js';
import type { Environment } from './bind/environment.js';
import { bindStatementQuery } from './bind/query.js';
import type { LineFormat } from './execute/lines/lines.js';
import { Profile } from './execute/profile.js';
import { runAsLines, runPlan } from './execute/run.js';
import { explainPlan } from './explain/plan.js';
import { optimize } from './optimize/optimize.js';
import type { Query } from './parse/query-syntax.js';
import type { Plan } from './plan/plan.js';
import { columnsOf } from './plan/plan-tools.js';
import type { Batches } from './rows.js';

export interface PreparedQuery {
  readonly columns: readonly Field[];
  /** The header that Hive prints. */
  readonly labels: readonly string[];
  run(): Batches;
  /** Runs it for its text, which is several times as fast as making that of the rows. */
  lines(format: LineFormat): AsyncIterable<Uint8Array>;
  explain(): string[];
  /** Runs the query, drops its rows, and gives the plan with each step's rows and time. */
  analyze(): Promise<string[]>;
}

/** Binds and optimizes a query. No data is read until it is run. */
export function prepareQuery(query: Query, environment: Environment): PreparedQuery {
  return preparePlan(bindStatementQuery(query, environment), environment);
}

export function preparePlan(bound: Plan, environment: Environment): PreparedQuery {
  const plan = optimize(bound, environment);
  const qualifies = settingIsOn(environment, 'hive.resultset.use.unique.column.names', true);
  return {
    columns: columnsOf(plan).map(({ name, type }) => ({ name, type })),
    labels: columnsOf(bound).map(({ name, table }) => (qualifies && table ? `${table}.${name}` : name)),
    run: () => runPlan(plan, environment),
    lines: (format) => runAsLines(plan, format, environment),
    explain: () => explainPlan(plan, environment),
    async analyze() {
      const profile = new Profile();
      for await (const _ of runPlan(plan, environment, profile));
      return explainPlan(plan, environment, profile);
    },
  };
}
