import type { CallContext } from '@skep/core';
import type { Environment } from '../bind/environment.js';
import type { Catalog } from '../catalog/catalog.js';
import type { CommandContext } from '../commands/command.js';
import { readCommand, runCommand } from '../commands/dispatch.js';
import { sessionCommands } from '../commands/session/index.js';
import { SkepError, type Span } from '../errors.js';
import type { Format } from '../formats/format.js';
import { tableFormat } from '../formats/from-storage.js';
import { optimize } from '../optimize/optimize.js';
import type { QuotedIdentifiers } from '../parse/lex/lex.js';
import { readStatement } from '../parse/script.js';
import type { StatementText } from '../parse/token.js';
import type { Plan } from '../plan/plan.js';
import type { RowSet } from '../rows.js';
import { Engine } from '../session/engine.js';
import { environmentOf } from '../session/environment.js';
import type { Callee } from '../session/function-registry.js';
import { Session } from '../session/session.js';
import { forkState } from '../session/state.js';
import type { Write } from './statement-shape.js';

/** What the caller decides about a dry run. */
export interface DryRun {
  /** The text to put for `${env:name}`. */
  environmentVariable(name: string): string;
  /** What functions see while queries are planned. */
  context(actual: CallContext): CallContext;
  /** Functions that come before all others. */
  findFunction(name: string): Callee | undefined;
  /** Given each statement in place of its being run. It may call `plan`. */
  visit(statement: StatementText): Promise<void>;
}

export interface Findings {
  /** Of each query that was prepared, in order. */
  readonly plans: readonly Plan[];
  /** Every name that was called, even if the call was folded away. The engine's own functions have no callee. */
  readonly callees: ReadonlyMap<string, Callee | undefined>;
  readonly environment: Environment;
  readonly result?: Omit<RowSet, 'batches'>;
}

/** Follows a script's DDL in memory and plans its queries, with its functions loaded. It reads and writes no table. */
export class DryRunSession extends Session {
  constructor(
    engine: Engine,
    private readonly caller: DryRun,
  ) {
    const { state } = Engine.sessionOf(engine);
    super(forkState(state, state.catalog.forCheck()));
  }

  override read(at: Span): StatementText {
    const { settings } = this.state;
    const variable = (name: string): string | undefined =>
      name.startsWith('env:') ? this.caller.environmentVariable(name.slice(4)) : settings.get(name, 'hivevar');
    return readStatement(at, {
      variable: settings.isOn('hive.variable.substitute') ? variable : undefined,
      quotedIdentifiers: settings.get('hive.support.quoted.identifiers') as QuotedIdentifiers,
    });
  }

  override async execute(statement: StatementText): Promise<undefined> {
    if (statement.text !== '') await this.caller.visit(statement);
  }

  async plan(statement: StatementText): Promise<Findings> {
    const { state } = this;
    const [plans, callees]: [Plan[], Map<string, Callee | undefined>] = [[], new Map()];
    const notice = state.host.notices.beginStatement();
    const actual = environmentOf(state, [], notice);
    const environment: Environment = {
      ...actual,
      context: this.caller.context(actual.context),
      onPlan: (plan) => plans.push(optimize(plan, environment)),
      findFunction: (name) => callees.set(name, this.caller.findFunction(name) ?? actual.findFunction(name)).get(name),
      findRelation(name, database) {
        if (state.catalog.findRegistered(name)) {
          throw new SkepError(`${name.name.written} is a local file, which the cluster cannot read.`, name.at);
        }
        const relation = actual.findRelation(name, database);
        return relation.kind === 'table' ? { ...relation, partitions: () => [] } : relation;
      },
    };
    // A check loads no code, but plans need it.
    const loads = /^(?:add|create\s+(?:temporary\s+)?function)\s/i.test(statement.text);
    const loading: Catalog = Object.create(state.catalog, { checkOnly: { value: false } });
    const command = readCommand(statement, sessionCommands(loads ? { ...state, catalog: loading } : state));
    const context: CommandContext = { catalog: state.catalog, database: state.database, environment, notice };
    const rows = await runCommand(command, context);
    for await (const _ of rows?.batches ?? []);
    state.database = context.database;
    return { plans, callees, environment, result: rows && { columns: rows.columns, labels: rows.labels } };
  }

  /** How the files of a write's target are laid out. */
  formatOf({ target }: Write): Format | undefined {
    if (target.kind === 'directory')
      return tableFormat({ serdeProperties: {}, ...target.storage, tableProperties: {} });
    const entry = this.state.catalog.entry(target.table, this.state.database);
    return entry.kind === 'table' ? tableFormat(entry.storage) : undefined;
  }
}
