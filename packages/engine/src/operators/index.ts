import { accessOperators } from './access.js';
import { arithmeticOperators } from './arithmetic.js';
import { bitwiseOperators } from './bitwise.js';
import { castOperators } from './cast.js';
import { exactNumber } from './comparable.js';
import { comparisonOperators } from './comparison.js';
import { conditionalOperators } from './conditional.js';
import { logicOperators } from './logic.js';
import { membership } from './membership.js';
import { letOperator } from './once.js';
import type { Operator } from './operator.js';
import { patternOperators } from './patterns.js';
import { sessionOperators } from './session.js';
import { timeOperators } from './time-arithmetic.js';

export const operators: readonly Operator[] = [
  ...accessOperators,
  ...arithmeticOperators,
  ...bitwiseOperators,
  ...castOperators,
  ...comparisonOperators,
  ...conditionalOperators,
  ...logicOperators,
  ...patternOperators,
  ...sessionOperators,
  ...timeOperators,
  exactNumber,
  letOperator,
  membership,
];

const byName = new Map(
  operators.flatMap((operator) => [operator.name, ...(operator.aliases ?? [])].map((name) => [name, operator])),
);

export function findOperator(name: string): Operator | undefined {
  return byName.get(name);
}
