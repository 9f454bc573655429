import type { Span } from '../errors.js';
import { checkTreeDepth } from './limits.js';

/** Refuses a tree too tall for the recursive steps that come after parsing. This walk itself does not recurse. */
export function withinDepthLimit<Tree extends object>(tree: Tree): Tree {
  const pending: [node: { kind?: string; at?: Span }, depth: number][] = [[tree, 0]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, above] = next;
    const depth = node.kind === undefined ? above : above + 1;
    checkTreeDepth(depth, node.at);
    for (const child of Object.values<unknown>(node)) {
      if (typeof child === 'object' && child !== null && child !== node.at) pending.push([child, depth]);
    }
  }
  return tree;
}
