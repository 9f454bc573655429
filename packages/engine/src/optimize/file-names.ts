import { FILE_NAME_COLUMN, type Plan } from '../plan/plan.js';
import { mapInputs } from '../plan/plan-tools.js';

/** Where a query wants INPUT__FILE__NAME, makes each file a part of its own, with its name as one more partition value. */
export function provideFileNames(plan: Plan): Plan {
  if (plan.kind !== 'scan') return mapInputs(plan, provideFileNames);
  const last = plan.picks.at(-1);
  if (last?.column.name !== FILE_NAME_COLUMN || last.index < plan.stored.length) return plan;
  const parts = plan.parts.flatMap(({ partitionValues, files }) =>
    files.map((file) => ({ partitionValues: [...partitionValues, `file:${file.path}`], files: [file] })),
  );
  return { ...plan, parts };
}
