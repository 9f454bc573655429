import type { Field } from '@skep/core';
import type { DataFile } from '../data-file.js';
import type { Detected } from './detect.js';
import type { SourceFile } from './sources.js';

export interface DetectedFile extends Detected {
  readonly file: SourceFile;
}

export interface Inferred {
  readonly columns: Field[];
  readonly files: DataFile[];
  /** Choices that the user should hear of, such as a title that was skipped. */
  readonly notices: string[];
}
