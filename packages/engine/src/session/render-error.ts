import { dirname, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { SkepError, Span } from '../errors.js';
import { FunctionError } from '../execute/call-site.js';
import { displayWidth, escapeControls } from './display.js';

/** How much of a long line is shown on each side of where the fault begins. */
const CONTEXT = 60;

const FRAME = /^ +at (?!async )(?:.*? \()?((?:file:|\/|[A-Z]:\\).*):(\d+):(\d+)\)?$/gm;
const SKEP_PACKAGE = /[\\/](?:@skep[\\/][\w-]+|packages[\\/](?:core|engine))[\\/](?:src|dist)[\\/]/;

function shown(text: string): string {
  return escapeControls(text.replaceAll('\t', '    '));
}

function excerpt({ source: { text }, start, end }: Span, line: number): string[] {
  const before = [...(/[^\r\n]*$/.exec(text.slice(Math.max(0, start - 4 * CONTEXT), start))?.[0] ?? '')];
  const after = [...(/^[^\r\n]*/.exec(text.slice(start, start + 4 * CONTEXT))?.[0] ?? '')];
  // Either side may use the room that the other leaves.
  const room = (other: readonly string[]): number => 2 * CONTEXT - Math.min(CONTEXT, other.length);
  const left = (before.length > room(after) ? '...' : '') + shown(before.slice(-room(after)).join(''));
  const right = after.slice(0, room(before)).join('');
  const carets = '^'.repeat(Math.max(1, displayWidth(shown(right.slice(0, end - start)))));
  return [
    `  ${line} | ${left}${shown(right)}${after.length > room(before) ? '...' : ''}`,
    `  ${' '.repeat(String(line).length)} | ${' '.repeat(displayWidth(left))}${carets}`,
  ];
}

/** The innermost place in the stack that is the user's: in their own files if possible, or else in their packages. */
function userFrame(cause: unknown): string[] {
  // In a bundle, all of skep lies in this one folder.
  const bundle = dirname(fileURLToPath(import.meta.url));
  const stack = cause instanceof Error ? (cause.stack ?? '') : '';
  const frames = Array.from(stack.matchAll(FRAME), ([, file, line, column]) => ({
    path: file.startsWith('file:') ? fileURLToPath(file) : file,
    position: `${line}:${column}`,
  })).filter(({ path }) => dirname(path) !== bundle && !SKEP_PACKAGE.test(path));
  const frame = frames.find(({ path }) => !path.includes('node_modules')) ?? frames[0];
  if (!frame) return [];
  const nearby = relative('.', frame.path);
  return [`  thrown at ${shown(nearby.startsWith('..') ? frame.path : nearby)}:${frame.position}`];
}

/** The message with its position, the line with a caret under the fault, and for a function, where it threw. */
export function renderError(error: SkepError): string {
  const { at, line, column } = error;
  const message = error.message.split('\n').map(shown).join('\n');
  return [
    `${at ? `${shown(at.source.name)}:${line}:${column}: ` : ''}error: ${message}`,
    ...(at && line ? excerpt(at, line) : []),
    ...(error instanceof FunctionError ? userFrame(error.cause) : []),
  ].join('\n');
}
