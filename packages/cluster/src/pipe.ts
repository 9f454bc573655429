// How values pass between the cluster and a stage. Hive's own SerDe escapes the text, which costs next to nothing.
// It cannot tell `[]` from `['']`, so nested values go as JSON in which every primitive part is text.

import { type HiveType, isFloatingType, isIntegerType } from '@skep/core';
import { type DelimitedFormat, HIVE_TEXT } from '@skep/engine/plan';

export const PIPE = { ...HIVE_TEXT, escape: '\\' } satisfies DelimitedFormat;

/** The same, as SQL. */
export const PIPE_PROPERTIES = String.raw`('field.delim' = '\001', 'escape.delim' = '\\', 'serialization.escape.crlf' = 'true')`;

/** Whether the SerDe handles the type itself. Others are cast to and from text, in the session's time zone. */
export function isNative(type: HiveType): boolean {
  return isIntegerType(type) || isFloatingType(type) || ['string', 'boolean', 'binary'].includes(type.kind);
}

/** Each input line starts with the time at which the statement began, and then the stage's late values. */
export interface Header {
  /** Whether the time is followed by something that no other task has, and that a retry has again. */
  readonly identifiesTask: boolean;
  /** Texts with `${env:...}` in them. */
  readonly late: readonly string[];
}
