import { getSystemErrorMap } from 'node:util';
import { type Field, typeName } from '@skep/core';
import { SkepError } from '../errors.js';
import type { DataFile } from './data-file.js';

/** A piece of the user's data, short and with control characters escaped. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function describeMisfit(line: number, file: DataFile, column: Field, fieldText: string): string {
  return `${file.path} line ${line}: ${excerpt(fieldText)} does not fit column ${column.name} (${typeName(column.type)})`;
}

/** Puts the failure of a system call or a library in the user's terms. */
export function fileError(action: 'read' | 'write', path: string, cause: unknown): SkepError {
  if (cause instanceof SkepError) return cause;
  const { errno, syscall, message } = cause as NodeJS.ErrnoException;
  const reason = (syscall !== undefined && getSystemErrorMap().get(errno ?? 0)?.[1]) || message;
  return new SkepError(`Cannot ${action} ${path}: ${reason}.`, undefined, { cause });
}

/** Thrown by the encoder of a value, which does not know the value's column. */
export class Unwritable extends Error {
  constructor(
    /** Completes "The column holds ...". */
    readonly what: string,
    readonly mend: string,
  ) {
    super(what);
  }

  inColumn({ name }: Field): SkepError {
    return new SkepError(`Column ${name} holds ${this.what}, which this format cannot store. ${this.mend}`);
  }
}

/** An Unwritable as an error that names its column; any other error as it is. */
export function blameColumn(error: unknown, column: Field): unknown {
  return error instanceof Unwritable ? error.inColumn(column) : error;
}
