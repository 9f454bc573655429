// Shapes that stand for many types. A direct call finds the one from the values.

import { type CastRule, hasCast } from '../../convert/cast-rule.js';
import { primitiveCheck } from '../../convert/checks.js';
import { conformer, enforce, wholeStructCheck } from '../../convert/conform.js';
import { type Unify, widens } from '../../convert/implicit.js';
import { typeOfPrimitives, typeOfValues } from '../../convert/infer.js';
import { toText } from '../../convert/to/text.js';
import { widener } from '../../convert/widen.js';
import { BIGINT, DOUBLE, type HiveType, isPrimitiveType, VOID } from '../../types/hive-type.js';
import type { Shape, Specs } from '../spec.js';
import { type Fit, primitiveFit } from './fit.js';

/** The type that an argument is converted to, or undefined if it is refused. */
export type Admit = (actual: HiveType, lenient: boolean) => HiveType | undefined;

export function argumentOnly(shape: Omit<Shape, 'produce'>): Shape {
  const produce = (): never => {
    throw new TypeError(`"${shape.label}" is not one type, so it cannot be a result. Use t.computed.`);
  };
  return { ...shape, fixed: undefined, produce };
}

function isWhole(value: unknown): boolean {
  return Number.isSafeInteger(value ?? 0);
}

export function primitivesShape(label: string, admit: Admit, unify: Unify, casts: readonly CastRule[]): Shape {
  function admitted(own: HiveType): HiveType | undefined {
    const type = admit(own, false);
    return type && (own === VOID || widens(own, type) || hasCast(casts, own, type)) ? type : undefined;
  }
  return argumentOnly({
    label,
    admit,
    fit(values) {
      const own = typeOfPrimitives(values, unify);
      const type = own && (admitted(own) ?? (own === DOUBLE && values.every(isWhole) ? admitted(BIGINT) : undefined));
      return type && primitiveFit(values, type);
    },
    conformer: (type, given) =>
      isPrimitiveType(type) ? enforce(primitiveCheck(type), type, given && widener(type, given, casts)) : undefined,
  });
}

export function anyShape(label: string, admit: Admit): Shape {
  return argumentOnly({
    label,
    admit,
    fit(values) {
      const type = admit(typeOfValues(values), false);
      return type && { type, cost: 0 };
    },
    conformer: (type, given) => conformer(type, given && widener(type, given, [toText]), wholeStructCheck),
  });
}

/** The first choice that needs no conversion, or else the first that takes the argument at all. */
export function choiceShape(choices: Specs): Shape {
  const shapes = choices.map(({ shape }) => shape);
  return argumentOnly({
    label: shapes.map(({ label }) => label).join(' | '),
    admit(actual, lenient, cost) {
      const admitted = choices.map(({ shape, options }) =>
        shape.admit(actual, lenient || options.lenient === true, cost),
      );
      return admitted.find((type) => type && cost(actual, type, false) === 0) ?? admitted.find((type) => type);
    },
    fit(values) {
      let first: Fit | undefined;
      for (const shape of shapes) {
        const fit = shape.fit(values);
        if (fit?.cost === 0) return fit;
        first ??= fit;
      }
      return first;
    },
    conformer: (type, given) => shapes.map((shape) => shape.conformer(type, given)).find((conform) => conform),
  });
}
