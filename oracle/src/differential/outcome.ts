import { formatBlock } from '../golden-file.js';
import type { Answer, Cell } from '../hive-client.js';
import { describeTrial, type Trial } from './trials.js';

/** One side's answer to a call. A refusal has only `error`. */
export interface Reply {
  readonly type?: string;
  readonly value?: Cell;
  readonly error?: string;
}

/** A call on which the two sides disagree. */
export interface Outcome {
  readonly name: string;
  readonly call: string;
  /** The arguments as HiveQL, and their types. */
  readonly args: readonly string[];
  readonly types: readonly string[];
  readonly hive: Reply;
  readonly skep: Reply;
}

function replyOf(answer: Answer): Reply {
  if (answer.kind !== 'rows') return { error: answer.kind === 'error' ? answer.message : 'no result' };
  const cells = answer.rows.flat();
  return { type: answer.types.join(', '), value: cells.length === 1 ? cells[0] : JSON.stringify(answer.rows) };
}

/** Undefined if the two agree. They need not refuse in the same words. */
export function disagreement(
  trial: Trial,
  hive: Answer,
  skep: Answer,
  typeOf: (sample: string) => string,
): Outcome | undefined {
  if (formatBlock('', hive) === formatBlock('', skep)) return undefined;
  const { form, args } = trial;
  const call = describeTrial(trial);
  return { name: form.name, call, args, types: args.map(typeOf), hive: replyOf(hive), skep: replyOf(skep) };
}

export function describeOutcome({ call, hive, skep }: Outcome): string {
  const show = ({ type, value, error }: Reply): string =>
    error === undefined ? `${JSON.stringify(value)} :: ${type}` : `error: ${error.split('\n', 1)}`;
  return `${call}\n  Hive: ${show(hive)}\n  skep: ${show(skep)}`;
}
