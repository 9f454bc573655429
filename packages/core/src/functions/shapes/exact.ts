import type { Check } from '../../convert/checks.js';
import { enforce } from '../../convert/conform.js';
import { type HiveType, sameType, typeName } from '../../types/hive-type.js';
import { isPresent } from '../../values/value.js';
import type { Shape } from '../spec.js';
import { primitiveFit } from './fit.js';

/** One primitive type. A direct call's argument passes the same check as a result. */
export function exactShape(type: HiveType, check: Check): Shape {
  return {
    label: typeName(type),
    fixed: type,
    admit: (actual, lenient, cost) => (cost(actual, type, lenient) === undefined ? undefined : type),
    fit(values) {
      for (let i = 0; i < values.length; i++)
        if (isPresent(values[i]) && check(values[i]) === undefined) return undefined;
      return primitiveFit(values, type);
    },
    conformer: (wanted) => (sameType(wanted, type) ? enforce(check, type) : undefined),
    produce: () => type,
  };
}
