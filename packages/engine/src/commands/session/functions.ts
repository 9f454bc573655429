import { qualify } from '../../catalog/catalog.js';
import { fullName } from '../../catalog/entries.js';
import { SkepError } from '../../errors.js';
import type { CreateFunction, CreateMacro, DropFunction } from '../../parse/commands/session/functions.js';
import { parseQueryText } from '../../parse/parse-query.js';
import { prepareQuery } from '../../query.js';
import { resolveExport } from '../../session/environment.js';
import type { Callee } from '../../session/function-registry.js';
import type { SessionState } from '../../session/state.js';
import type { CommandContext } from '../command.js';
import { addResources } from './resources.js';

async function resolve({ resources, exportName, exportAt }: CreateFunction, state: SessionState): Promise<Callee> {
  for (const resource of resources) await addResources(resource, state);
  return resolveExport(state, exportName, exportAt);
}

export async function createTemporaryFunction(syntax: CreateFunction, state: SessionState): Promise<void> {
  const { database, name, at } = syntax.name;
  if (database) throw new SkepError(`A temporary function belongs to no database. Call it ${name.written}.`, at);
  state.functions.temporary.set(name.text, await resolve(syntax, state));
}

export async function createFunction(syntax: CreateFunction, state: SessionState): Promise<void> {
  const name = qualify(syntax.name, state.database);
  await resolve(syntax, state);
  await state.catalog.write(async (transaction) => {
    const { functions } = await transaction.open();
    state.catalog.database(name.database, syntax.name.database?.at);
    if (functions.has(fullName(name))) {
      throw new SkepError(`Function ${fullName(name)} already exists. Drop it first.`, syntax.name.at);
    }
    functions.set(fullName(name), { ...name, exportName: syntax.exportName });
  });
}

// As in Hive, dropping a function or a macro that does not exist is no error, even without IF EXISTS.

export function dropTemporary({ name }: DropFunction, { functions }: SessionState): undefined {
  if (!name.database) functions.temporary.delete(name.name.text);
}

export async function dropFunction({ name }: DropFunction, { catalog, database }: SessionState): Promise<void> {
  const key = fullName(qualify(name, database));
  if (!catalog.contents().functions.has(key)) return;
  await catalog.write(async (transaction) => {
    (await transaction.open()).functions.delete(key);
  });
}

export function createMacro(syntax: CreateMacro, state: SessionState, { environment }: CommandContext): undefined {
  const macro: Callee = { kind: 'macro', parameters: syntax.parameters, body: syntax.body };
  // Binding one call finds the faults in its body now, as Hive does. No function can have this name.
  const probe = 'this macro';
  const source = { name: syntax.name.written, text: `SELECT \`${probe}\`(${macro.parameters.map(() => 'NULL')})` };
  try {
    prepareQuery(parseQueryText(source), {
      ...environment,
      findFunction: (name) => (name === probe ? macro : environment.findFunction(name)),
    });
  } catch (error) {
    if (error instanceof SkepError && error.at?.source === source) error.at = syntax.body.at;
    throw error;
  }
  state.functions.temporary.set(syntax.name.text, macro);
}
