import { sqlLiteral } from '@skep/core';
import type { Macro, RegisteredFunction, UnloadedFunction } from '../bind/environment.js';
import { SkepError, type Span } from '../errors.js';
import type { FunctionModule } from './modules.js';

export type Callee = RegisteredFunction | Macro | UnloadedFunction;

export const UNLOADED: UnloadedFunction = { kind: 'unloaded' };

type Index = ReadonlyMap<string, RegisteredFunction>;

/** The modules' functions by their names in SQL. */
function indexByName(modules: readonly FunctionModule[]): Index {
  const index = new Map<string, RegisteredFunction>();
  const owners = new Map<string, string>();
  for (const { specifier, exports } of modules) {
    for (const registered of exports.values()) {
      const { definition } = registered;
      for (const name of [definition.name, ...definition.aliases]) {
        if (!index.has(name)) {
          index.set(name, registered);
          owners.set(name, specifier);
        } else if (index.get(name)?.definition !== definition) {
          const where =
            owners.get(name) === specifier ? `in ${specifier}` : `in ${owners.get(name)} and in ${specifier}`;
          throw new SkepError(`Two different functions are named "${name}", ${where}. Rename one.`);
        }
      }
    }
  }
  return index;
}

/** Built-ins, loaded modules and temporary functions. Permanent functions are in the catalog. */
export class FunctionRegistry {
  /** Those of CREATE TEMPORARY FUNCTION and CREATE TEMPORARY MACRO, which share one namespace. */
  temporary = new Map<string, Callee>();
  /** Whether a check passed over a module, which may define any name at all. */
  hasUnloadedModules = false;
  private modules: readonly FunctionModule[] = [];
  private loaded: Index = new Map();
  private builtins: Index;

  constructor(builtins: readonly FunctionModule[] = []) {
    this.builtins = indexByName(builtins);
  }

  copy(): FunctionRegistry {
    return Object.assign(new FunctionRegistry(), this, { temporary: new Map(this.temporary) });
  }

  addModule(module: FunctionModule): void {
    this.setModules([...this.modules.filter(({ specifier }) => specifier !== module.specifier), module]);
  }

  removeModule(specifier: string): void {
    this.setModules(this.modules.filter((module) => module.specifier !== specifier));
  }

  /** A loaded module's function beats a built-in. */
  findDefined(name: string): RegisteredFunction | undefined {
    return this.loaded.get(name) ?? this.builtins.get(name);
  }

  names(): string[] {
    return [...this.temporary.keys(), ...this.loaded.keys(), ...this.builtins.keys()];
  }

  /** What `CREATE FUNCTION ... AS 'exportName'` means. Only that exact name will do. */
  findExport(exportName: string, at?: Span): RegisteredFunction | undefined {
    const owners = this.modules.filter(({ exports }) => exports.has(exportName));
    const found = owners.map(({ exports }) => exports.get(exportName));
    const rival = found.findIndex((other) => other?.definition !== found[0]?.definition);
    if (rival < 0) return found[0];
    const where = `${owners[0].specifier} and ${owners[rival].specifier}`;
    throw new SkepError(`${where} export different functions as ${sqlLiteral(exportName)}. Keep one.`, at);
  }

  private setModules(modules: readonly FunctionModule[]): void {
    this.loaded = indexByName(modules);
    this.modules = modules;
  }
}

export function missingExport(exportName: string, at?: Span): SkepError {
  const quoted = sqlLiteral(exportName);
  return new SkepError(
    `No loaded module exports a function as ${quoted}. Write this line in a file, and load the file with --udf:\n` +
      `  export { yourFunction as ${quoted} } from './your-function.ts';`,
    at,
  );
}
