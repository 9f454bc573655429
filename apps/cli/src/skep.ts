#!/usr/bin/env node
// Starts the bundle, on any thread. Compiling it would take longer than most scripts do, so V8's bytecode is kept beside
// it, as Python keeps its own. Node has this built in only from version 22.

import { accessSync, constants, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import type * as Bundle from './start.js';

// tsup.config.ts says what form it has.
const filename = join(__dirname, 'start.cjs');
const source = readFileSync(filename, 'latin1');
const bytecode = join(__dirname, `${source.slice(-16)}-${process.version}.bytecode`);
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
const script = new Script(source, { filename, cachedData });

function keepBytecode(): void {
  try {
    accessSync(__dirname, constants.W_OK);
    writeFileSync(`${bytecode}.${process.pid}`, script.createCachedData(), { flag: 'wx' });
    renameSync(`${bytecode}.${process.pid}`, bytecode);
  } catch {
    // An install that is read-only just starts more slowly.
  }
}

if (!cachedData) process.once('exit', keepBytecode);
const bundle = { exports: {} as typeof Bundle };
script.runInThisContext()(bundle, require, pathToFileURL(__filename).href);
// Code that was restored from bytecode cannot use import() itself.
bundle.exports.start((url) => import(url));
