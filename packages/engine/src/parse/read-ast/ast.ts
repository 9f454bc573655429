import { type Fragment, isPlaceholder, type Meanings } from '../fragment.js';

/**
 * The named properties of one of node-sql-parser's nodes. Any other property that holds something would be a part of
 * the query left out, so it is an error.
 */
export function properties<const Key extends string>(node: unknown, ...keys: readonly Key[]): Record<Key, unknown> {
  if (typeof node !== 'object' || node === null || Array.isArray(node)) throw misread('a node', node);
  for (const [key, value] of Object.entries(node)) {
    if (value !== null && value !== undefined && !keys.includes(key as Key)) throw misread(`no "${key}"`, node);
  }
  return node as Record<Key, unknown>;
}

export function typeOf(node: unknown): unknown {
  return typeof node === 'object' && node !== null && 'type' in node ? node.type : undefined;
}

export function list(node: unknown): readonly unknown[] {
  if (!Array.isArray(node)) throw misread('a list', node);
  return node;
}

/** What the placeholder named `name` stands for. */
export function meaningOf<Kind extends keyof Meanings>(fragment: Fragment, kind: Kind, name: unknown): Meanings[Kind] {
  const piece = typeof name === 'string' && name.startsWith('p') ? fragment[Number(name.slice(1))] : undefined;
  if (!isPlaceholder(piece, kind)) throw misread(`a placeholder for ${kind}`, name);
  return piece.meaning;
}

/** A bug in skep, not in the query: lowering gave the grammar something that it reads in another way. */
export function misread(expected: string, node: unknown): Error {
  return new Error(`Expected ${expected} from node-sql-parser, got ${JSON.stringify(node)?.slice(0, 200)}.`);
}
