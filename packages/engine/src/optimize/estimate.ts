import { bytesOfScan } from '../execute/scan/splits.js';
import { conjuncts } from '../plan/expression-tools.js';
import type { Plan } from '../plan/plan.js';
import { inputsOf } from '../plan/plan-tools.js';

const BYTES_PER_ROW = 50;
/** The share of rows taken to pass a condition, or to remain after grouping. */
const SELECTIVITY = 0.3;

/** A rough count of a plan's rows: enough to tell a small table from a large one. */
export function estimatedRows(plan: Plan): number {
  const inputs = inputsOf(plan).map(estimatedRows);
  switch (plan.kind) {
    case 'scan':
      return bytesOfScan(plan) / BYTES_PER_ROW;
    case 'values':
      return plan.rows.length;
    case 'filter':
      return inputs[0] * SELECTIVITY;
    case 'aggregate':
      return plan.keys.length === 0 ? 1 : inputs[0] * SELECTIVITY;
    case 'limit':
      return Math.min(inputs[0], plan.count);
    case 'join':
      if (plan.type === 'mark' || plan.type === 'single') return inputs[0];
      return conjuncts(plan.condition).length === 0 ? inputs[0] * inputs[1] : Math.max(...inputs);
    default:
      return inputs.reduce((sum, rows) => sum + rows, 0);
  }
}
