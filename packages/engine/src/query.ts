import type { Field } from '@skep/core';
import type { Environment } from './bind/environment.js';
import { bindStatementQuery } from './bind/query.js';
import { Profile } from './execute/profile.js';
import { runPlan } from './execute/run.js';
import { explainPlan } from './explain/plan.js';
import { optimize } from './optimize/optimize.js';
import type { Query } from './parse/query-syntax.js';
import { columnsOf } from './plan/plan-tools.js';
import type { Batches } from './rows.js';

export interface PreparedQuery {
  readonly columns: readonly Field[];
  run(): Batches;
  explain(): string[];
  /** Runs the query, drops its rows, and gives the plan with each step's rows and time. */
  analyze(): Promise<string[]>;
}

export interface QueryOptions {
  /** The columns that an INSERT fills: the query must have as many, and its values are cast to their types. */
  readonly into?: readonly Field[];
}

/** Binds and optimizes a query. No data is read until it is run. */
export function prepareQuery(query: Query, environment: Environment, options: QueryOptions = {}): PreparedQuery {
  const plan = optimize(bindStatementQuery(query, environment, options.into), environment);
  return {
    columns: columnsOf(plan).map(({ name, type }) => ({ name, type })),
    run: () => runPlan(plan, environment),
    explain: () => explainPlan(plan, environment),
    async analyze() {
      const profile = new Profile();
      for await (const _ of runPlan(plan, environment, profile));
      return explainPlan(plan, environment, profile);
    },
  };
}
