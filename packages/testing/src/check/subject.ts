import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import {
  type CallContext,
  type ContextOptions,
  createContext,
  definitionOf,
  describeCall,
  describeResult,
  type Example,
  type FunctionDefinition,
  type HiveFunction,
} from '@skep/core';
import { DEFAULT_TOLERANCE, matches } from '../matches.js';
import type { CheckOptions } from './options.js';

/** The function under test, and its surroundings. */
export class Subject {
  readonly definition: FunctionDefinition;
  readonly surroundings: ContextOptions;
  readonly context: CallContext;

  constructor(
    readonly fn: HiveFunction,
    readonly options: CheckOptions,
  ) {
    const { settings, files = [] } = options;
    this.definition = definitionOf(fn);
    this.surroundings = {
      timeZone: settings?.['hive.local.time.zone'] ?? 'UTC',
      settings,
      files: Object.fromEntries(files.map((path) => [basename(path), readFileSync(path)])),
    };
    this.context = createContext(this.surroundings);
  }

  matches(actual: unknown, expected: unknown): boolean {
    return matches(actual, expected, this.options.tolerance ?? DEFAULT_TOLERANCE);
  }

  /** Gives what `run` does. If that throws, the error says which call it was, and `how` it was made. */
  async attempt<Result>(args: Example['args'], how: string, run: () => Result): Promise<Awaited<Result>> {
    try {
      return await run();
    } catch (cause) {
      throw new Error(`${describeCall(this.definition, args)} fails ${how}: ${messageOf(cause)}`, { cause });
    }
  }

  async expect({ args, result }: Example, how: string, run: () => unknown): Promise<void> {
    const actual = await this.attempt(args, how, run);
    if (this.matches(actual, result)) return;
    const [found, wanted] = [actual, result].map((value) => describeResult(this.definition, value));
    throw new Error(`${describeCall(this.definition, args)} gives ${found} ${how}, but its example says ${wanted}.`);
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
