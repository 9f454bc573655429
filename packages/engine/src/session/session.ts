import { realpathSync } from 'node:fs';
import type { Command, CommandContext } from '../commands/command.js';
import { readCommand, runCommand } from '../commands/dispatch.js';
import { sessionCommands } from '../commands/session/index.js';
import { SkepError, type Source, type Span } from '../errors.js';
import { readSource } from '../parse/commands/session/free-text.js';
import type { QuotedIdentifiers } from '../parse/lex/lex.js';
import { readStatement, splitScript } from '../parse/script.js';
import type { StatementText } from '../parse/token.js';
import { type RowSet, wrapRows } from '../rows.js';
import { callContext } from './call-context.js';
import { environmentOf } from './environment.js';
import { importParameters, type Parameters } from './import-rows.js';
import { readScript } from './read-script.js';
import type { SessionState } from './state.js';

export const MAX_SOURCE_DEPTH = 32;

/** As in Hive, QUIT or EXIT ends a script, and those that sourced it. */
export type ScriptEnd = 'finished' | 'quit';

export interface ScriptHandlers {
  /** Given each statement, its variables substituted, just before it runs. */
  onStatement?(text: string): void;
  /** The next statement waits for this. It must read the batches to the end, or break off. */
  onRows(rows: RowSet): Promise<void> | void;
  /** Called instead for a statement that has no result. */
  onDone?(): void;
  /** If it returns, the script goes on. Without it, the first error ends the script. */
  onError?(error: SkepError): void;
}

export interface ScriptOptions extends ScriptHandlers {
  readonly parameters?: Parameters;
  /** Parse each statement, and run only those that bear on how later ones are read. */
  readonly syntaxOnly?: boolean;
}

/** Gives any error a position, and words those that were not meant for users. */
function located(cause: unknown, at?: Span): SkepError {
  if (cause instanceof SkepError) {
    cause.at ??= at;
    return cause;
  }
  const message = cause instanceof Error ? cause.message : String(cause);
  const isFromSystem = cause instanceof Error && 'syscall' in cause;
  return new SkepError(isFromSystem ? message : `This is a bug in skep: ${message}`, at, { cause });
}

async function* locating<Item>(batches: AsyncIterable<Item> | Iterable<Item>, at: Span): AsyncIterable<Item> {
  try {
    yield* batches;
  } catch (error) {
    throw located(error, at);
  }
}

/** Runs statements one after another over one state. */
export class Session {
  private readonly commands: ReturnType<typeof sessionCommands>;
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(readonly state: SessionState) {
    this.commands = sessionCommands(state);
  }

  /** `within` lists the files whose SOURCE statements led here. */
  async runScript(source: Source, options: ScriptOptions, within: readonly string[] = []): Promise<ScriptEnd> {
    const fail = (error: SkepError): void => {
      if (!options.onError) throw error;
      options.onError(error);
    };
    for (const at of splitScript(source)) {
      let included: [script: Source, path: string] | undefined;
      try {
        const statement = this.read(at);
        if (/^(?:quit|exit)$/i.test(statement.text)) return 'quit';
        options.onStatement?.(statement.text);
        if (statement.keyword === 'source') included = this.include(readSource(statement), within);
        else {
          const rows = await this.execute(statement, options);
          if (rows) await options.onRows(rows);
          else options.onDone?.();
        }
      } catch (error) {
        // Anything else came from a handler, and is the caller's own.
        if (!(error instanceof SkepError)) throw error;
        fail(located(error, at));
      }
      if (included && (await this.runScript(included[0], options, [...within, included[1]])) === 'quit') return 'quit';
    }
    return 'finished';
  }

  read(at: Span): StatementText {
    const { settings } = this.state;
    return readStatement(at, {
      variable: settings.isOn('hive.variable.substitute') ? (name) => settings.get(name, 'hivevar') : undefined,
      quotedIdentifiers: settings.get('hive.support.quoted.identifiers') as QuotedIdentifiers,
    });
  }

  /** Statements take turns, even if their callers do not. Rows may go on streaming after the turn is over. */
  async execute(
    statement: StatementText,
    options: Omit<ScriptOptions, keyof ScriptHandlers>,
  ): Promise<RowSet | undefined> {
    const { at, keyword, text } = statement;
    // A variable may have been all that there was.
    if (text === '') return undefined;
    try {
      const command = readCommand(statement, this.commands);
      if (options.syntaxOnly && keyword !== 'set' && keyword !== 'reset') return undefined;
      const turn = this.queue.then(() => this.run(command, options.parameters));
      this.queue = turn.catch(() => {});
      const rows = await turn;
      return rows && wrapRows(rows, (batches) => locating(batches, at));
    } catch (error) {
      throw located(error, at);
    }
  }

  close(): void {
    if (!this.closed) this.state.catalog.close();
    this.closed = true;
  }

  private async run(command: Command, given: Parameters = []): Promise<RowSet | undefined> {
    if (this.closed) throw new SkepError('This engine has been closed.');
    const { state } = this;
    const notice = state.host.notices.beginStatement();
    const parameters = importParameters(given, callContext(state.settings, state.addedFiles, notice));
    const environment = environmentOf(state, parameters, notice);
    const context: CommandContext = {
      catalog: state.catalog,
      database: state.database,
      environment,
      notice,
      onRead: (path) => state.host.onRead?.(path, 'data'),
    };
    const rows = await runCommand(command, context);
    state.database = context.database;
    return rows;
  }

  private include(name: string, within: readonly string[]): [script: Source, path: string] {
    const path = this.state.catalog.locations.toLocal(name);
    this.state.host.onRead?.(path, 'code');
    const script = readScript(name, path);
    const realPath = realpathSync(path);
    if (within.includes(realPath)) throw new SkepError(`${name} sources itself, and so would never end.`);
    if (within.length >= MAX_SOURCE_DEPTH) {
      throw new SkepError(`SOURCE is nested deeper than the limit of ${MAX_SOURCE_DEPTH} files.`);
    }
    return [script, realPath];
  }
}
