// SET, ADD and their kin are not SQL: Hive reads them as plain text.
import { SkepError } from '../../../errors.js';
import type { StatementText } from '../../token.js';

export type SetSyntax =
  | { readonly kind: 'list'; readonly withDefaults: boolean }
  | { readonly kind: 'show'; readonly name: string }
  | { readonly kind: 'assign'; readonly name: string; readonly value: string }
  | { readonly kind: 'time zone'; readonly value: string };

export interface ResourceSyntax {
  readonly kind: 'jar' | 'file';
  readonly paths: readonly string[];
}

function argumentOf({ text, keyword }: StatementText): string {
  return text.slice(keyword.length).trim();
}

function unquoted(text: string): string {
  return /^(['"])(.*)\1$/s.exec(text)?.[2] ?? text;
}

/** Words with spaces between. Quotes keep a space inside a word. */
function words(text: string): string[] {
  return text.match(/'[^']*'|"[^"]*"|\S+/g)?.map(unquoted) ?? [];
}

export function readSet(statement: StatementText): SetSyntax {
  const argument = argumentOf(statement);
  if (argument === '' || argument === '-v') return { kind: 'list', withDefaults: argument === '-v' };
  const zone = /^time\s+zone\s+(.+)$/is.exec(argument)?.[1];
  if (zone !== undefined) return { kind: 'time zone', value: unquoted(zone) };
  const equals = argument.indexOf('=');
  const name = equals < 0 ? argument : argument.slice(0, equals).trimEnd();
  if (name === '' || /[\s＝]/.test(name)) throw new SkepError('Expected SET name=value, or SET name to show a value.');
  if (equals < 0) return { kind: 'show', name };
  const value = argument.slice(equals + 1).trim();
  // Otherwise the next statement would become part of the value, and silently never run.
  if (
    !name.startsWith('hivevar:') &&
    name.includes('.') &&
    /\n\s*(?:set|select|insert|create|drop|use|add|load|alter)\s/i.test(value)
  ) {
    throw new SkepError(`The value of ${name} runs on into the next statement. Is a semicolon missing?`);
  }
  return { kind: 'assign', name, value };
}

/** The settings named, or undefined for all. */
export function readReset(statement: StatementText): string[] | undefined {
  const names = words(argumentOf(statement)).filter((word) => word !== '-d');
  return names.length > 0 ? names : undefined;
}

export function readSource(statement: StatementText): string {
  const path = unquoted(argumentOf(statement));
  if (path === '') throw new SkepError('Expected the path of a script after SOURCE.');
  return path;
}

/** What follows ADD, LIST or DELETE. */
export function readResources(statement: StatementText): ResourceSyntax {
  const verb = statement.keyword.toUpperCase();
  const [noun = '', ...paths] = words(argumentOf(statement));
  const kind = noun.toLowerCase().replace(/s$/, '');
  if (kind === 'archive') throw new SkepError(`${verb} ARCHIVE is not supported. Unpack it, and use ${verb} FILE.`);
  if (kind !== 'jar' && kind !== 'file') throw new SkepError(`Expected JAR or FILE after ${verb}.`);
  if (verb === 'ADD' && paths.length === 0) throw new SkepError(`Expected a path after ADD ${noun.toUpperCase()}.`);
  return { kind, paths };
}
