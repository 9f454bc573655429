import { describeExample, describeKind, type FunctionDefinition, typeName } from '@skep/core';
import type { Environment } from '../../bind/environment.js';
import { ownFunctions } from '../../bind/own-functions.js';
import type { DescribeFunction } from '../../parse/commands/session/functions.js';
import type { RowSet } from '../../rows.js';
import { findOwnFunction } from '../../session/environment.js';
import { linesResult } from '../lines.js';
import { namesLike } from '../name-pattern.js';

function describeDefinition(name: string, definition: FunctionDefinition, extended: boolean): string[] {
  const { kind, signatures, summary, details, examples } = definition;
  const brief = [...signatures.map((signature) => name + signature), summary];
  if (!extended) return brief;
  const synonyms = [definition.name, ...definition.aliases].filter((other) => other !== name);
  return [
    ...brief,
    ...details.split('\n'),
    synonyms.length > 0 ? `Synonyms: ${synonyms.join(', ')}` : '',
    `Kind: ${describeKind(definition)}`,
    examples.length > 0 ? 'Examples:' : '',
    ...examples.map((example) => `  ${describeExample({ name, kind }, example)}`),
  ];
}

function describe({ name, extended }: DescribeFunction, environment: Environment): string[] {
  const found = environment.findFunction(name);
  if (found && 'definition' in found) return describeDefinition(name, found.definition, extended);
  if (found?.kind === 'macro') {
    const { source, start, end } = found.body.at;
    const parameters = found.parameters.map((parameter) => `${parameter.name}: ${typeName(parameter.type)}`);
    return [`${name}(${parameters.join(', ')})`, `A macro for ${source.text.slice(start, end)}`];
  }
  const own = findOwnFunction(name);
  return own ? [own.usage ?? name, own.summary ?? ''] : [`Function '${name}' does not exist.`];
}

export function describeFunction(syntax: DescribeFunction, environment: Environment): RowSet {
  const lines = describe(syntax, environment).filter((line) => line !== '');
  return linesResult('tab_name', lines);
}

export function functionNames(environment: Environment): string[] {
  return [
    ...new Set([
      ...environment.functionNames(),
      ...ownFunctions.flatMap(({ name, aliases = [] }) => [name, ...aliases]),
    ]),
  ].sort();
}

export function showFunctions(pattern: string | undefined, environment: Environment): RowSet {
  return linesResult('tab_name', namesLike(functionNames(environment), pattern));
}
