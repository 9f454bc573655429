// The child process on DuckDB's side. It is bundled first, so that it does not pay for loading TypeScript.

import { DuckDBInstance, DuckDBScalarFunction, VARCHAR } from '@duckdb/node-api';
import { LOG_PARTS } from '../user/log-parts.js';

export interface DuckdbJob {
  readonly sql: string;
  readonly settings: Record<string, string>;
  readonly javascript: boolean;
}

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

async function run({ sql, settings, javascript }: DuckdbJob): Promise<void> {
  const instance = await DuckDBInstance.create(':memory:', settings);
  const connection = await instance.connect();
  for (const [name, evaluate] of javascript ? Object.entries(LOG_PARTS) : []) {
    connection.registerScalarFunction(scalarFunction(name, evaluate));
  }
  await connection.run(sql);
}

// Exits at once: freeing the database is no part of the query.
run(JSON.parse(process.argv[2])).then(
  () => process.exit(0),
  (error: Error) => {
    console.error(error.message);
    process.exit(1);
  },
);
