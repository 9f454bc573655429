// How a plan goes to another thread or process.

import { pack, unpack, type Value } from '@skep/core';
import { columnIds } from './expression.js';
import { rewrite } from './expression-tools.js';
import type { Plan } from './plan.js';
import { mapExpressions, mapInputs } from './plan-tools.js';

export interface PackedPlan {
  readonly plan: Plan;
  /** Whoever runs a plan makes columns too, and must not give them the ids of the plan's own. */
  readonly lastColumnId: number;
}

/** Applies `pack` or `unpack` to each value in a plan. The rest of it is plain data. */
function mapValues(plan: Plan, transform: (value: unknown) => unknown): Plan {
  const mapped = <T>(value: T): T => transform(value) as T;
  const node = mapExpressions(
    mapInputs(plan, (input) => mapValues(input, transform)),
    (expression) =>
      rewrite(expression, (part) =>
        part.kind === 'constant' ? { ...part, value: mapped<Value>(part.value) } : undefined,
      ),
  );
  switch (node.kind) {
    case 'scan':
      return {
        ...node,
        parts: node.parts.map(({ files, partitionValues }) => ({ files, partitionValues: mapped(partitionValues) })),
      };
    case 'values':
      return { ...node, rows: mapped(node.rows) };
    case 'aggregate':
      return { ...node, standingGroups: mapped(node.standingGroups) };
    default:
      return node;
  }
}

export function packPlan(plan: Plan): PackedPlan {
  return { plan: mapValues(plan, pack), lastColumnId: columnIds.last };
}

export function unpackPlan({ plan, lastColumnId }: PackedPlan): Plan {
  columnIds.last = Math.max(columnIds.last, lastColumnId);
  return mapValues(plan, unpack);
}
