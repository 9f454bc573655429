import { Worker } from 'node:worker_threads';

const WATCHDOG = `
  const { workerData: parent } = require('node:worker_threads');
  setInterval(() => process.ppid === parent || process.kill(process.pid, 'SIGKILL'), 500);`;

/** Ends this process if its parent is killed. It takes a thread, as the main one may be in a user's endless loop. */
export function dieWithParent(): void {
  new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: process.ppid }).unref();
}
