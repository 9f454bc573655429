import type { Span } from '../../errors.js';
import type { CommandContext } from '../command.js';

/** An explained statement touches no file, so it meets no difference. */
export function pointOut(difference: string, at: Span, { environment, explain }: CommandContext): void {
  if (!explain) environment.pointOut?.(difference, at);
}

export const OVERWRITE_DIFFERS = 'Hive empties this folder. skep refuses if it holds files that skep did not write.';
