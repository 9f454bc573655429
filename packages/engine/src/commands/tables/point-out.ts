import { SkepError, type Span } from '../../errors.js';
import type { CommandContext } from '../command.js';

/** Under `skep check`, tells of a place where skep will not do as Hive does. */
export function pointOut(difference: string, at: Span, { catalog, explain, notice }: CommandContext): void {
  if (!catalog.checkOnly || explain) return;
  const { line, column } = new SkepError(difference, at);
  notice(`${at.source.name}:${line}:${column}: ${difference}`);
}

export const OVERWRITE_DIFFERS = 'Hive empties this folder. skep refuses if it holds files that skep did not write.';
