import { readReset, readResources, readSet } from '../../parse/commands/session/free-text.js';
import {
  readCreateFunction,
  readCreateMacro,
  readDescribeFunction,
  readDropFunction,
  readShowFunctions,
} from '../../parse/commands/session/functions.js';
import type { StatementText } from '../../parse/token.js';
import type { SessionState } from '../../session/state.js';
import { type CommandReader, type Run, sqlCommand } from '../command.js';
import { describeFunction, showFunctions } from './describe-function.js';
import { createFunction, createMacro, createTemporaryFunction, dropFunction, dropTemporary } from './functions.js';
import { addResources, deleteResources, listResources } from './resources.js';
import { runSet } from './set.js';

function textCommand<Syntax>(read: (statement: StatementText) => Syntax, run: Run<Syntax>): CommandReader {
  return (statement) => {
    const syntax = read(statement);
    return async (context) => (await run(syntax, context)) ?? undefined;
  };
}

/** The statements that are about a session rather than its tables, by the words that they begin with. */
export function sessionCommands(state: SessionState): Record<string, CommandReader> {
  const describe = sqlCommand(readDescribeFunction, (syntax, { environment }) => describeFunction(syntax, environment));
  const drop = sqlCommand(readDropFunction, (syntax) => dropTemporary(syntax, state));
  const remove = textCommand(readResources, (syntax) => deleteResources(syntax, state));
  // Permanent functions are read afresh by every statement, so there is nothing to reload.
  const reload = sqlCommand(
    (cursor) => cursor.acceptOneOf('function', 'functions'),
    () => undefined,
  );
  return {
    set: textCommand(readSet, (syntax) => runSet(syntax, state)),
    reset: textCommand(readReset, (names): undefined => {
      state.settings = state.settings.reset(state.initialSettings, names);
    }),
    add: textCommand(readResources, (syntax) => addResources(syntax, state)),
    list: textCommand(readResources, (syntax) => listResources(syntax, state)),
    'delete jar': remove,
    'delete jars': remove,
    'delete file': remove,
    'delete files': remove,
    'create function': sqlCommand(readCreateFunction, (syntax) => createFunction(syntax, state)),
    'create temporary function': sqlCommand(readCreateFunction, (syntax) => createTemporaryFunction(syntax, state)),
    'create temporary macro': sqlCommand(readCreateMacro, (syntax, context) => createMacro(syntax, state, context)),
    'drop function': sqlCommand(readDropFunction, (syntax) => dropFunction(syntax, state)),
    'drop temporary function': drop,
    'drop temporary macro': drop,
    'show functions': sqlCommand(readShowFunctions, (pattern, { environment }) => showFunctions(pattern, environment)),
    'describe function': describe,
    'desc function': describe,
    reload,
  };
}
