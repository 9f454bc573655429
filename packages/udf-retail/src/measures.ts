import { Decimal } from '@skep/core';

/** An amount of mass, volume or the like, in that dimension's base unit. */
export interface Measure {
  readonly dimension: string;
  readonly size: Decimal;
}

const SIZES: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  mass: { mg: 0.001, 毫克: 0.001, g: 1, 克: 1, 斤: 500, kg: 1000, 千克: 1000, 公斤: 1000 },
  volume: { ml: 1, 毫升: 1, l: 1000, 升: 1000 },
};

/** We do not convert these, but must not take them for packs: `16oz*6罐` holds six cans, not 96 ounces. */
const UNCONVERTED = /^(?:oz|lbs?|gal|cc|cl|[mc]?m|t|盎司|磅|加仑|两|吨|[毫厘]?米)$/;

/** One of a unit, whose name is in lower case. Undefined if it is no measure, and so names a pack. */
export function measureOf(unit: string): Measure | undefined {
  for (const [dimension, sizes] of Object.entries(SIZES)) {
    if (Object.hasOwn(sizes, unit)) return { dimension, size: Decimal.of(sizes[unit]) };
  }
  return UNCONVERTED.test(unit) ? { dimension: unit, size: Decimal.of(1) } : undefined;
}
