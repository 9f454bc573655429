import { SkepError, type Span } from '../../errors.js';
import { checkLength, MAX_VARIABLE_DEPTH } from '../limits.js';

/** Text that knows where each stretch of it came from in the script. */
export interface LocatedText {
  readonly text: string;
  locate(start: number, end: number): Span;
}

export type VariableLookup = (name: string) => string | undefined;

/** A reference at `from` in the old text, whose value stands at `to` in the new. */
interface Edit {
  readonly from: number;
  readonly fromEnd: number;
  readonly to: number;
  readonly toEnd: number;
}

const REFERENCE = /\$\{([^}$ ]+)\}/g;

/** Substitutes innermost references first and then looks again, as Hive does, so both names and values may nest. */
export function substituteVariables(original: LocatedText, variable: VariableLookup): LocatedText {
  let current = original;
  for (let depth = 0; ; depth++) {
    const [first] = current.text.matchAll(REFERENCE);
    if (!first) return current;
    if (depth === MAX_VARIABLE_DEPTH) {
      throw new SkepError(
        `Variable "${first[1]}" is still not resolved after ${MAX_VARIABLE_DEPTH} substitutions. Does it refer to itself?`,
        current.locate(first.index, first.index + first[0].length),
      );
    }
    current = substituteOnce(current, variable);
  }
}

function substituteOnce(input: LocatedText, variable: VariableLookup): LocatedText {
  const edits: Edit[] = [];
  let growth = 0;
  const text = input.text.replace(REFERENCE, (reference: string, name: string, from: number) => {
    const fromEnd = from + reference.length;
    const at = input.locate(from, fromEnd);
    const value = variable(name);
    if (value === undefined) throw new SkepError(`Variable "${name}" is not set. ${howToSet(name)}`, at);
    edits.push({ from, fromEnd, to: from + growth, toEnd: from + growth + value.length });
    growth += value.length - reference.length;
    checkLength(fromEnd + growth, 'statement', at);
    return value;
  });
  return {
    text,
    locate: (start, end) => input.locate(origin(edits, start)[0], origin(edits, Math.max(start, end - 1))[1]),
  };
}

/** The stretch of the old text that gave the character at `offset`: itself, or a whole reference. */
function origin(edits: readonly Edit[], offset: number): [start: number, end: number] {
  let low = 0;
  for (let high = edits.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (edits[middle].to <= offset) low = middle + 1;
    else high = middle;
  }
  if (low === 0) return [offset, offset + 1];
  const edit = edits[low - 1];
  if (offset < edit.toEnd) return [edit.from, edit.fromEnd];
  const start = offset - edit.toEnd + edit.fromEnd;
  return [start, start + 1];
}

function howToSet(name: string): string {
  const [, namespace = 'hivevar', key] = /^(?:(hivevar|hiveconf|env|system):)?(.*)$/s.exec(name) ?? [];
  if (namespace === 'env') return `Set ${key} in the environment.`;
  if (namespace === 'system') return `Set it with SET ${name}=value.`;
  return `Pass --${namespace} ${key}=value, or set it with SET ${namespace}:${key}=value.`;
}
