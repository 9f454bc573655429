import type { Example, FunctionInfo } from './contract.js';

/** What any function may say of itself. The same text makes DESCRIBE FUNCTION and the reference pages. */
export interface Description<E extends Example = Example> {
  /** The name in SQL. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /** One sentence. */
  readonly summary?: string;
  readonly details?: string;
  /** They are documentation and tests at once, and hold in the time zone UTC. */
  readonly examples?: readonly E[];
  /** Say false if equal arguments can give different results, as with a random number. */
  readonly deterministic?: boolean;
  /** Say true if a call depends on earlier calls, as with a row counter. */
  readonly stateful?: boolean;
}

export function functionInfo(description: Description, signatures: readonly string[]): FunctionInfo {
  const { name, aliases = [], summary = '', details = '', examples = [], stateful = false } = description;
  if (typeof name !== 'string' || name === '') throw new TypeError('A function needs a name.');
  return {
    name: name.toLowerCase(),
    aliases: aliases.map((alias) => alias.toLowerCase()),
    summary,
    details,
    signatures,
    examples,
    deterministic: !stateful && description.deterministic !== false,
    stateful,
  };
}
