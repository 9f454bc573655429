// A program that uses skep as a library. It is bundled first, but loads the built packages as a user's would.

import { builtins } from '@skep/builtins';
import { openEngine } from '@skep/engine';
import type { LibraryCall } from '../cases/case.js';
import { orderObjects } from '../datasets/objects.js';
import { flushRows, printRow } from './print-rows.js';

export interface LibraryJob {
  readonly call: LibraryCall;
  readonly definitions: string;
  readonly sql: string;
  readonly objects: number;
  readonly settings: Record<string, string>;
}

const { call, definitions, sql, objects, settings }: LibraryJob = JSON.parse(process.argv[2]);
const engine = await openEngine({ builtins, settings });
if (call === 'addRows') engine.addRows('orders', orderObjects(objects), { id: 'int', city: 'string', quantity: 'int' });
else await engine.run(definitions);
if (call === 'stream') for await (const row of await engine.stream(sql)) printRow(row);
else for (const row of (await engine.query(sql)).rows) printRow(row);
flushRows();
engine.close();
