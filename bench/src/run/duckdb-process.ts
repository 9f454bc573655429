// The child process on DuckDB's side. It is bundled first, so that it does not pay for loading TypeScript.

import {
  type DuckDBConnection,
  DuckDBDataChunk,
  DuckDBInstance,
  DuckDBScalarFunction,
  INTEGER,
  VARCHAR,
} from '@duckdb/node-api';
import type { LibraryCall } from '../cases/case.js';
import { orderObjects } from '../datasets/objects.js';
import { LOG_PARTS } from '../user/log-parts.js';
import { flushRows, printRow } from './print-rows.js';

export interface DuckdbJob {
  readonly sql: string;
  readonly settings: Record<string, string>;
  readonly javascript: boolean;
  /** The call of skep's library to match. With none, the SQL writes its own rows. */
  readonly call?: LibraryCall;
  readonly objects: number;
}

const ROWS_PER_CHUNK = 2048;

function scalarFunction(name: string, evaluate: (text: string) => string | null): DuckDBScalarFunction {
  return DuckDBScalarFunction.create({
    name,
    parameterTypes: [VARCHAR],
    returnType: VARCHAR,
    // Without this a function may not return NULL.
    specialHandling: true,
    mainFunction(_info, input, output) {
      const texts = input.getColumnVector(0);
      for (let row = 0, rows = input.rowCount; row < rows; row++) {
        const text = texts.getItem(row) as string | null;
        output.setItem(row, text === null ? null : evaluate(text));
      }
      output.flush();
    },
  });
}

async function appendOrders(connection: DuckDBConnection, count: number): Promise<void> {
  const orders = orderObjects(count);
  await connection.run('create table orders (id int, city string, quantity int)');
  const appender = await connection.createAppender('orders');
  for (let start = 0; start < count; start += ROWS_PER_CHUNK) {
    const some = orders.slice(start, start + ROWS_PER_CHUNK);
    const chunk = DuckDBDataChunk.create([INTEGER, VARCHAR, INTEGER], some.length);
    chunk.setColumns([some.map(({ id }) => id), some.map(({ city }) => city), some.map(({ quantity }) => quantity)]);
    appender.appendDataChunk(chunk);
  }
  appender.closeSync();
}

async function run({ sql, settings, javascript, call, objects }: DuckdbJob): Promise<void> {
  const instance = await DuckDBInstance.create(':memory:', settings);
  const connection = await instance.connect();
  for (const [name, evaluate] of javascript ? Object.entries(LOG_PARTS) : []) {
    connection.registerScalarFunction(scalarFunction(name, evaluate));
  }
  if (call === 'addRows') await appendOrders(connection, objects);
  const result = await (call === 'stream' ? connection.stream(sql) : connection.run(sql));
  if (call === undefined) return;
  for await (const rows of result.yieldRowObjects()) for (const row of rows) printRow(row);
  flushRows();
}

// Exits at once: freeing the database is no part of the query.
run(JSON.parse(process.argv[2])).then(
  () => process.exit(0),
  (error: Error) => {
    console.error(error.message);
    process.exit(1);
  },
);
