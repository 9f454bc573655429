/** Below this length, sorting is as quick. */
const SHORT = 64;

/** Enough for any run of fair pivots. Past it, sorting bounds the time that a hostile order can take. */
const MAX_ROUNDS = 48;

/** The value that sorting would put at `rank`. It reorders the values, none of which may be NaN. */
export function select(values: Float64Array, rank: number): number {
  let low = 0;
  let high = values.length - 1;
  for (let round = 0; high - low > SHORT && round < MAX_ROUNDS; round++) {
    const pivot = values[(low + high) >>> 1];
    let left = low;
    let right = high;
    while (left <= right) {
      while (values[left] < pivot) left++;
      while (values[right] > pivot) right--;
      if (left > right) break;
      const swapped = values[left];
      values[left++] = values[right];
      values[right--] = swapped;
    }
    if (rank <= right) high = right;
    else if (rank >= left) low = left;
    else return pivot;
  }
  return values.subarray(low, high + 1).sort()[rank - low];
}
