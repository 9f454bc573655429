import { systemZoneId } from '../values/time-zone.js';
import type { Timestamp } from '../values/timestamp.js';
import type { Awaitable, CallContext } from './contract.js';

/** The surroundings for calling a function with no engine. */
export interface ContextOptions {
  /** By default, the zone of the process. */
  readonly timeZone?: string;
  /** In UTC, and to the millisecond, as in Hive. By default, the clock. */
  readonly now?: Timestamp;
  readonly settings?: Readonly<Record<string, string>>;
  /** Stand-ins for the files of ADD FILE, by name. */
  readonly files?: Readonly<Record<string, Uint8Array>>;
  readonly onNotice?: (message: string) => void;
}

export function createContext({
  timeZone,
  now,
  settings = {},
  files = {},
  onNotice,
}: ContextOptions = {}): CallContext {
  let zone = timeZone;
  return {
    // Finding the system's zone loads the whole of Intl, which most calls never need.
    get timeZone(): string {
      zone ??= systemZoneId();
      return zone;
    },
    get now(): number {
      return now?.toMillis() ?? Date.now();
    },
    setting: (name) => (Object.hasOwn(settings, name) ? settings[name] : undefined),
    readFile(name) {
      if (!Object.hasOwn(files, name)) throw new Error(`No file "${name}" was given. Pass it with .using({ files }).`);
      return files[name];
    },
    notice: (message) => onNotice?.(message),
  };
}

/** Like `promise.then`, but stays synchronous when there is nothing to wait for. */
export function whenReady<T, Result>(value: Awaitable<T>, use: (ready: T) => Result): Awaitable<Result> {
  return value instanceof Promise ? value.then(use) : use(value);
}
