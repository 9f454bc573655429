import type { CallContext, Field, StructValue } from '@skep/core';
import { DEFAULT_DATABASE } from '../catalog/entries.js';
import { SkepError, type Source } from '../errors.js';
import { splitScript } from '../parse/script.js';
import type { RowSet } from '../rows.js';
import { callContext } from './call-context.js';
import { type CheckOptions, checkScripts } from './check.js';
import type { FileOptions } from './file-table.js';
import { type ColumnTypes, importRows, type Parameters } from './import-rows.js';
import { type Names, namesOf } from './names.js';
import { objectMaker, uniqueNames } from './objects.js';
import { type SavedSession, saveSession } from './saved-session.js';
import type { ScriptEnd, ScriptHandlers, Session } from './session.js';

/** SQL text, or text with a name for messages to use. */
export type Script = string | Source;

export interface Result<Row = StructValue> {
  /** Their names are the keys of the rows. */
  readonly columns: readonly Field[];
  readonly rows: Row[];
}

export interface ResultStream<Row = StructValue> extends AsyncIterable<Row> {
  readonly columns: readonly Field[];
}

const NO_ROWS: RowSet = { columns: [], batches: [] };

function toSource(script: Script): Source {
  return typeof script === 'string' ? { name: 'sql', text: script } : script;
}

function keyedColumns({ columns }: RowSet): Field[] {
  return uniqueNames(columns).map((name, i) => ({ name, type: columns[i].type }));
}

async function collect<Row>(rowSet: RowSet): Promise<Result<Row>> {
  const toObject = objectMaker(rowSet.columns);
  const rows: Row[] = [];
  for await (const batch of rowSet.batches) for (const row of batch) rows.push(toObject(row) as Row);
  return { columns: keyedColumns(rowSet), rows };
}

/** One Hive session: settings, temporary tables and the current database carry over from call to call. */
export class Engine {
  private readonly disposers: (() => void)[] = [];

  /** Use `openEngine`. */
  constructor(private readonly session: Session) {}

  /** For skep's own packages: users get only the type of this class. */
  static sessionOf(engine: Engine): Session {
    return engine.session;
  }

  /** Makes objects into a table that queries can read. Types are inferred unless `columns` states them. */
  addRows(name: string, objects: Iterable<object>, columns?: ColumnTypes): void {
    const table = importRows(name, objects, columns, this.context());
    this.session.state.catalog.register({
      kind: 'rows',
      database: DEFAULT_DATABASE,
      name: name.toLowerCase(),
      ...table,
    });
  }

  /** The same for CSV, TSV, JSON or Parquet: a file, a glob, or `-` for stdin. */
  async addFile(name: string, path: string, options: FileOptions = {}): Promise<void> {
    const { registerFiles } = await import('./file-table.js');
    this.disposers.push(await registerFiles(this.session.state, name, path, options));
  }

  /** Runs one statement. `Row` is the caller's claim about the result, and is not checked. */
  async query<Row = StructValue>(sql: Script, parameters?: Parameters): Promise<Result<Row>> {
    return collect(await this.start(sql, parameters));
  }

  /** Like `query`, but computes rows only as they are asked for. Read them to the end, or break off. */
  async stream<Row = StructValue>(sql: Script, parameters?: Parameters): Promise<ResultStream<Row>> {
    const rowSet = await this.start(sql, parameters);
    const toObject = objectMaker(rowSet.columns);
    return {
      columns: keyedColumns(rowSet),
      async *[Symbol.asyncIterator]() {
        for await (const batch of rowSet.batches) for (const row of batch) yield toObject(row) as Row;
      },
    };
  }

  /** Runs a script up to its first error, and gives the result of each statement that has one. */
  async run(script: Script, parameters?: Parameters): Promise<Result[]> {
    const results: Result[] = [];
    const onRows = async (rows: RowSet): Promise<void> => {
      results.push(await collect(rows));
    };
    await this.session.runScript(toSource(script), { parameters, onRows });
    return results;
  }

  /** Runs a script, and hands over its rows as batches of arrays. This is the fastest way, and what the CLI uses. */
  execute(script: Script, handlers: ScriptHandlers, parameters?: Parameters): Promise<ScriptEnd> {
    return this.session.runScript(toSource(script), { ...handlers, parameters });
  }

  /** Every error in the scripts. No data is read, no code that they name is loaded, and the session stays as it is. */
  check(scripts: Script | readonly Script[], options: CheckOptions = {}): Promise<SkepError[]> {
    return checkScripts(this.session.state, [scripts].flat().map(toSource), options);
  }

  /** What `SET name` would show. */
  setting(name: string): string | undefined {
    return this.session.state.settings.get(name);
  }

  /** The databases, tables, columns and functions that a statement could name. */
  names(): Names {
    return namesOf(this.session.state);
  }

  /** The session as plain data, for the option `restore`. Functions and rows that you handed over are not in it. */
  save(): SavedSession {
    return saveSession(this.session.state);
  }

  /** Removes temporary tables, and all tables if there is no warehouse. */
  close(): void {
    for (const dispose of this.disposers.splice(0)) dispose();
    this.session.close();
  }

  private context(): CallContext {
    const { settings, addedFiles, host } = this.session.state;
    return callContext(settings, addedFiles, host.notices.beginStatement());
  }

  private async start(sql: Script, parameters: Parameters | undefined): Promise<RowSet> {
    const [first, second] = splitScript(toSource(sql));
    if (!first || second) throw new SkepError('Expected exactly one statement. For a script, use run().', second);
    const statement = this.session.read(first);
    if (statement.keyword === 'source') throw new SkepError('SOURCE runs a script. Use run().', first);
    return (await this.session.execute(statement, { parameters })) ?? NO_ROWS;
  }
}
