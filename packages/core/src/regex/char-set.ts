export const MAX_CODE_POINT = 0x10ffff;

export type Range = readonly [first: number, last: number];

/** Code points, as sorted ranges that do not touch. */
export type CharSet = readonly Range[];

export function single(codePoint: number): CharSet {
  return [[codePoint, codePoint]];
}

export function union(sets: readonly CharSet[]): CharSet {
  const merged: [number, number][] = [];
  for (const [first, last] of sets.flat().sort((a, b) => a[0] - b[0])) {
    const previous = merged.at(-1);
    if (previous !== undefined && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

export function complement(set: CharSet): CharSet {
  const gaps: Range[] = [];
  let next = 0;
  for (const [first, last] of set) {
    if (first > next) gaps.push([next, first - 1]);
    next = last + 1;
  }
  if (next <= MAX_CODE_POINT) gaps.push([next, MAX_CODE_POINT]);
  return gaps;
}

export function intersection(a: CharSet, b: CharSet): CharSet {
  return complement(union([complement(a), complement(b)]));
}

export function contains(set: CharSet, codePoint: number): boolean {
  let low = 0;
  let high = set.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (codePoint < set[middle][0]) high = middle - 1;
    else if (codePoint > set[middle][1]) low = middle + 1;
    else return true;
  }
  return false;
}

/** Reads a list of BMP characters and ranges, such as `a-z_`. */
export function listed(list: string): CharSet {
  const ranges = Array.from(list.matchAll(/.(?:-.)?/gs), ([item]): Range => {
    return [item.charCodeAt(0), item.charCodeAt(item.length - 1)];
  });
  return union([ranges]);
}
