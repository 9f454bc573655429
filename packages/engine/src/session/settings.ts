import { homedir, tmpdir } from 'node:os';
import { sep } from 'node:path';
import { SkepError } from '../errors.js';
import { KNOWN_SETTINGS } from './known-settings.js';

type Namespace = 'hiveconf' | 'hivevar' | 'env' | 'system';

export function userName(): string {
  return process.env.USER ?? process.env.LOGNAME ?? process.env.USERNAME ?? 'anonymous';
}

/** The few of Java's system properties that scripts use. */
const SYSTEM_PROPERTIES: ReadonlyMap<string, () => string> = new Map([
  ['user.name', userName],
  ['user.home', homedir],
  ['user.dir', () => process.cwd()],
  ['java.io.tmpdir', tmpdir],
  ['file.separator', () => sep],
]);

/** The name with its namespace spelled out. A bare name is a setting to SET, and a variable to `${...}`. */
function split(name: string, byDefault: Namespace): [namespace: Namespace, key: string] {
  const [, namespace = byDefault, key] = /^(?:(hiveconf|hivevar|env|system):)?(.*)$/s.exec(name) as string[];
  return [namespace as Namespace, key];
}

/** Settings and variables, in Hive's namespaces. It is never changed, so a running statement keeps what it began with. */
export class Settings {
  /** Keyed by `namespace:name`. */
  constructor(readonly values: ReadonlyMap<string, string> = new Map()) {}

  /** What was set, or else Hive's default where we know it. */
  get(name: string, byDefault: Namespace = 'hiveconf'): string | undefined {
    const [namespace, key] = split(name, byDefault);
    if (namespace === 'env') return Object.hasOwn(process.env, key) ? process.env[key] : undefined;
    const value = this.values.get(`${namespace}:${key}`);
    if (value !== undefined || namespace === 'hivevar') return value;
    return namespace === 'system' ? SYSTEM_PROPERTIES.get(key)?.() : KNOWN_SETTINGS.get(key)?.byDefault;
  }

  /** What the binder and functions see: only what was set, as they know their own defaults. */
  explicit(name: string): string | undefined {
    // The older setting turns on both of those that replaced it.
    const isPositional = name === 'hive.groupby.position.alias' || name === 'hive.orderby.position.alias';
    if (isPositional && this.isOn('hive.groupby.orderby.position.alias')) return 'true';
    return this.values.get(`hiveconf:${name}`);
  }

  isOn(name: string): boolean {
    return this.get(name) === 'true';
  }

  with(name: string, value: string): Settings {
    const [namespace, key] = split(name, 'hiveconf');
    if (namespace === 'env') throw new SkepError(`${name} cannot be set by a script. Set it before skep starts.`);
    const known = namespace === 'hiveconf' ? KNOWN_SETTINGS.get(key) : undefined;
    return new Settings(new Map(this.values).set(`${namespace}:${key}`, known?.check(value, key) ?? value));
  }

  /** Puts the named settings, or all, back as they are in `initial`. As in Hive, variables stay. */
  reset(initial: Settings, names?: readonly string[]): Settings {
    const keys = names && new Set(names.map((name) => split(name, 'hiveconf').join(':')));
    const isReset = (key: string): boolean => keys?.has(key) ?? key.startsWith('hiveconf:');
    const kept = [...this.values].filter(([key]) => !isReset(key));
    return new Settings(new Map([...kept, ...[...initial.values].filter(([key]) => isReset(key))]));
  }

  /** The names of all that was set, as SET spells them. */
  names(): string[] {
    return Array.from(this.values.keys(), (key) => key.replace(/^hiveconf:/, ''));
  }
}
