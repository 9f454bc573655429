import type { CallContext } from '@skep/core';
import { type Engine, type RowSet, SkepError, type Source, type Span } from '@skep/engine';
import {
  type DryRun,
  DryRunSession,
  type Findings,
  printTokens,
  type QueryShape,
  type StatementText,
  shapeOf,
  TIME_ZONE,
} from '@skep/engine/plan';
import { isLate, LATE_TEXT, lateText, notYetKnown, placeholderFor, restoreVariables } from '../late-values.js';
import { DIALECTS } from '../sql/dialects.js';
import type { Target } from '../stage.js';
import { functionsOnlyWeHave } from './cluster-functions.js';
import { JobStages, type Scene } from './job-stages.js';
import {
  checkSeparable,
  columnsOutput,
  type Definition,
  definitionIn,
  passedText,
  staysInBundle,
  withLateCalls,
  withNullsLargest,
} from './statements.js';

export interface TranslateOptions {
  readonly target: Target;
  /** The command that starts Node on the workers. */
  readonly node?: string;
  /** Makes queries give rows that skep can read back, in place of text. Spark only. */
  readonly encodeResults?: boolean;
}

/** What became of one of the script's statements. */
export interface Step {
  readonly at: Span;
  readonly treatment: 'translated' | 'passed through' | 'kept in the bundle';
  /** What the cluster lacks for it. */
  readonly lacking: readonly string[];
  readonly sql: readonly string[];
  readonly timeZone: string;
  readonly result?: Omit<RowSet, 'batches'> & { readonly encoded: boolean; readonly withHeader: boolean };
}

type Outcome = Pick<Step, 'treatment' | 'sql'> & Partial<Pick<Step, 'lacking'>>;

const KEPT: Outcome = { treatment: 'kept in the bundle', sql: [] };
const SESSION_KEYWORDS = new Set(['set', 'reset', 'use', 'add']);

/** Reading what the run decides fails, which keeps a call from being folded into a constant. */
function planningContext(actual: CallContext): CallContext {
  return Object.create(actual, {
    now: { get: () => notYetKnown('The current time') },
    setting: {
      value: (name: string) => (isLate(actual.setting(name) ?? '') ? notYetKnown(name) : actual.setting(name)),
    },
  });
}

function explained(error: unknown, { text }: StatementText): unknown {
  if (!(error instanceof SkepError) || !isLate(text)) return error;
  const hint =
    'The environment is read when the job runs, so it can stand only in a string. Use --hivevar for the rest.';
  return new SkepError(`${restoreVariables(error.message)}\n${hint}`, error.at);
}

export class Translator implements DryRun {
  readonly steps: Step[] = [];
  readonly stages: JobStages;
  /** The paths of ADD FILE, by base name. */
  readonly files = new Map<string, string>();
  readonly environmentVariable = placeholderFor;
  readonly context = planningContext;
  private readonly session: DryRunSession;
  private readonly created = new Set<string>();
  private readonly bundledViews = new Set<string>();
  private schemasOnly = false;

  constructor(
    engine: Engine,
    private readonly options: TranslateOptions,
  ) {
    this.session = new DryRunSession(engine, this);
    this.stages = new JobStages(DIALECTS[options.target], options.node ?? 'node');
  }

  get database(): string {
    return this.session.state.database;
  }

  /** Those of SET and --hiveconf. */
  get settings(): Map<string, string> {
    const { settings } = this.session.state;
    const names = settings.names().filter((name) => !/^(?:hivevar|system):/.test(name));
    return new Map(names.map((name) => [name, settings.get(name) as string]));
  }

  /** With `schemasOnly`, the script describes tables that the cluster already has. */
  async add(script: Source, schemasOnly = false): Promise<void> {
    this.schemasOnly = schemasOnly;
    await this.session.runScript(script, { onRows() {} });
  }

  findFunction(name: string): ReturnType<DryRun['findFunction']> {
    return name === LATE_TEXT ? lateText(new Map()) : undefined;
  }

  async visit(statement: StatementText): Promise<void> {
    try {
      const shape = shapeOf(statement);
      const definition = definitionIn(statement);
      const findings = await this.plan(statement, shape, definition);
      this.collectFiles();
      if (this.schemasOnly && !SESSION_KEYWORDS.has(statement.keyword)) return;
      const timeZone = findings.environment.context.timeZone;
      const scene = { environment: findings.environment, settings: this.settings.set(TIME_ZONE, timeZone) };
      const outcome = await (shape
        ? this.query(statement, shape, findings, scene)
        : this.command(statement, definition, findings));
      const result = findings.result && {
        ...findings.result,
        encoded: shape !== undefined,
        withHeader: this.session.state.settings.isOn('hive.cli.print.header'),
      };
      this.steps.push({ at: statement.at, lacking: [], timeZone, result, ...outcome });
    } catch (error) {
      throw explained(error, statement);
    }
  }

  private async plan(statement: StatementText, shape?: QueryShape, definition?: Definition): Promise<Findings> {
    if (definition?.temporary && definition.kind === 'table' && this.options.target === 'spark')
      throw new SkepError('Spark has no CREATE TEMPORARY TABLE. Create a plain table, and drop it at the end.');
    if (definition?.verb === 'create' && !definition.temporary) {
      // A local run of the same script has probably left these in the warehouse.
      const { kind, name } = definition;
      if (kind === 'database' || kind === 'schema') return this.planText(`CREATE DATABASE IF NOT EXISTS ${name}`);
      const key = `${this.database} ${kind} ${name}`;
      if (!this.created.has(key)) await this.planText(`DROP ${kind} IF EXISTS ${name}`);
      if (!this.schemasOnly) this.created.add(key);
    }
    const hasExpressions =
      shape !== undefined || /^\w+\s+(?:or\s+replace\s+|temporary\s+)?(?:view|macro)\s/i.test(statement.text);
    return this.session.plan(hasExpressions ? withLateCalls(statement, shape?.writes ?? []) : statement);
  }

  private planText(text: string): Promise<Findings> {
    return this.session.plan(this.read(text));
  }

  private read(text: string): StatementText {
    return this.session.read({ source: { name: 'skep', text }, start: 0, end: text.length });
  }

  /** Spark sorts NULL as the smallest value, where Hive's default is the largest. */
  private sortingAsHive(statement: StatementText): StatementText {
    const isLargest = (this.session.state.settings.get('hive.default.nulls.last') ?? 'true').toLowerCase() === 'true';
    if (this.options.target !== 'spark' || !isLargest) return statement;
    return this.read(withNullsLargest(this.read(statement.text)));
  }

  private collectFiles(): void {
    for (const [name, path] of this.session.state.addedFiles) {
      if ((this.files.get(name) ?? path) !== path)
        throw new SkepError(`${this.files.get(name)} and ${path} would have the same name on the cluster. Rename one.`);
      this.files.set(name, path);
    }
  }

  private command(statement: StatementText, definition: Definition | undefined, findings: Findings): Outcome {
    if (staysInBundle(statement)) return KEPT;
    const lacking = functionsOnlyWeHave(findings, this.options.target);
    const view = definition?.kind === 'view' ? `${this.database} ${definition.name}` : undefined;
    if (view !== undefined && definition?.verb === 'drop' && this.bundledViews.delete(view)) return KEPT;
    if (lacking.length === 0) {
      const holdsQuery = findings.plans.length > 0 && statement.keyword !== 'show';
      return { treatment: 'passed through', sql: [passedText(holdsQuery ? this.sortingAsHive(statement) : statement)] };
    }
    if (view === undefined) {
      throw new SkepError(`The cluster cannot run ${statement.keyword.toUpperCase()} with ${lacking.join(', ')}.`);
    }
    this.bundledViews.add(view);
    return { ...KEPT, lacking };
  }

  private async query(
    statement: StatementText,
    { writes }: QueryShape,
    findings: Findings,
    scene: Scene,
  ): Promise<Outcome> {
    const { target, encodeResults } = this.options;
    const lacking = functionsOnlyWeHave(findings, target);
    if (target === 'spark' && statement.tokens().some(({ kind, text }) => kind === 'word' && /^qualify$/i.test(text)))
      lacking.push('QUALIFY');
    if (lacking.length === 0) {
      const columns = encodeResults ? findings.result?.columns : undefined;
      const passed = this.sortingAsHive(statement);
      const sql = columns ? this.stages.encodeResult(printTokens(passed.tokens()), columns, scene) : passed.text;
      return { treatment: 'passed through', sql: [sql] };
    }
    const user = ['current_user', 'logged_in_user'].find((name) => findings.callees.has(name));
    if (user) throw new SkepError(`${user}() would give the user who made the bundle. Pass the name with --hivevar.`);
    const plans = findings.plans.slice(-Math.max(1, writes.length));
    checkSeparable(writes, plans, this.database);
    const sql: string[] = [];
    if (writes.length === 0)
      sql.push(await this.stages.translate(plans[0], { kind: encodeResults ? 'encoded' : 'display' }, scene));
    for (const [i, write] of writes.entries()) {
      const query = await this.stages.translate(plans[i], columnsOutput(this.session.formatOf(write), target), scene);
      sql.push(`${printTokens(write.head)}\n${query}`);
    }
    return { treatment: 'translated', lacking, sql };
  }
}
