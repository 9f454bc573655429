#!/usr/bin/env node
import { main } from './main.js';

// If the event loop runs dry before main settles, this is all that can have happened.
const stuck = (): void => {
  process.stderr.write('error: A module or the set-up step of a function waits for a promise that never settles.\n');
  process.exitCode = 1;
};

process.once('beforeExit', stuck);
const status = await main(process.argv.slice(2));
// Output has been flushed by now, and a timer or socket that a user's function left open must not hold us up.
process.exit(status);
