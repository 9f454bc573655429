import type { DuckDBConnection } from '@duckdb/node-api';
import { DuckDBInstance } from '@duckdb/node-api';
import type { ArrayValue, HiveType, MapValue, StructValue, Value } from '@skep/core';
import { duckdbString } from '../duckdb-sql.js';
import { netOfScan } from './stopwatch.js';
import { columnName, sqlArguments, type Workload } from './workload.js';

export async function openDuckdb(): Promise<DuckDBConnection> {
  const instance = await DuckDBInstance.create(':memory:', { threads: '1', autoinstall_known_extensions: 'false' });
  const connection = await instance.connect();
  // Otherwise it counts a result that cannot be NULL without computing it.
  await connection.run(`set disabled_optimizers = 'statistics_propagation'; set TimeZone = 'UTC'`);
  return connection;
}

function literal(value: Value, type: HiveType): string {
  if (value === null) return 'null';
  switch (type.kind) {
    case 'string':
      return duckdbString(value as string);
    case 'binary':
      return `unhex('${Buffer.from(value as Uint8Array).toString('hex')}')`;
    case 'decimal':
      return String(value);
    case 'array':
      return `[${(value as ArrayValue).map((item) => literal(item, type.element))}]`;
    case 'map':
      return `map {${Array.from(value as MapValue, ([key, item]) => `${literal(key, type.key)}: ${literal(item, type.value)}`)}}`;
    case 'struct':
      return `{${type.fields.map(({ name, type }) => `${duckdbString(name)}: ${literal((value as StructValue)[name], type)}`)}}`;
    default:
      return `'${value}'::${type.kind}`;
  }
}

/** Nanoseconds a row of a table in memory. `peer` is an expression as in `PEERS`. */
export async function timeDuckdb(
  connection: DuckDBConnection,
  peer: string,
  workload: Workload,
  rows: number,
): Promise<number> {
  const { definition, calls, varied, types } = workload;
  const columns = ['id', ...varied.map(columnName)];
  const values = calls.map((args, id) => `(${[id, ...varied.map((i) => literal(args[i], types[i]))]})`);
  await connection.run(`create or replace table calls as select v.* from range(${rows}) r(n)
    join (values ${values}) v(${columns}) on id = n % ${calls.length} order by n`);

  const args = sqlArguments(workload, literal);
  const call = peer.replace(/\$([1-9*])/g, (_, which: string) =>
    which === '*' ? args.join(', ') : args[Number(which) - 1],
  );
  const read = columns.map((column) => `count(${column})`);
  const work = {
    udf: `select count(${call}), ${read} from calls`,
    udaf: `select ${call}, ${read} from calls`,
    udtf: `select count(columns(*)) from (select ${call}, * from calls)`,
  }[definition.kind];
  return netOfScan(
    () => connection.run(work),
    () => connection.run(`select ${read} from calls`),
    rows,
  );
}
