import { cached, WEEKDAY_NAMES } from '@skep/core';

/** 1 for `MO`, `Mon` or `monday`, to 7 for Sunday. 0 for anything else. */
export const weekdayNamed: (name: string) => number = cached((name) => {
  const length = name.length === 2 || name.length === 3 ? name.length : undefined;
  return WEEKDAY_NAMES.findIndex((full) => full.slice(0, length).toLowerCase() === name.toLowerCase()) + 1;
});
