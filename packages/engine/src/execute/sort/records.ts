// A record is three lengths, the key and then the row, all in words. The lengths are those of the key, of the whole,
// and of the start of the key that a group of records shares.

export const HEADER_WORDS = 3;

/** Below this, comparing is quicker than counting. */
const FEW_RECORDS = 32;

export function recordEnd(words: Int32Array, start: number): number {
  return start + words[start + 1];
}

export function rowStart(words: Int32Array, start: number): number {
  return start + HEADER_WORDS + words[start];
}

/** A number that orders records by the start of their keys. Each key has a NULL flag, and then a word unless it is NULL. */
export function leadOf(words: Int32Array, start: number): number {
  const flag = words[start + HEADER_WORDS];
  return flag === 0 ? words[start + HEADER_WORDS + 1] : flag * 2 ** 32;
}

/** A record with only its group's key, which compares as equal to each record of that group. */
export function boundOf(words: Int32Array, start: number): Int32Array {
  return words.slice(start, start + HEADER_WORDS + words[start + 2]).fill(words[start + 2], 0, 1);
}

/** Orders two records whose keys are known to share their first `depth` words. */
export function compareRecords(a: Int32Array, startA: number, b: Int32Array, startB: number, depth = 0): number {
  for (let i = HEADER_WORDS + depth, end = HEADER_WORDS + a[startA]; i < end; i++) {
    if (a[startA + i] !== b[startB + i]) return a[startA + i] < b[startB + i] ? -1 : 1;
  }
  return 0;
}

function insertionSort(words: Int32Array, starts: Int32Array, low: number, high: number, depth: number): void {
  for (let i = low + 1; i < high; i++) {
    const start = starts[i];
    let j = i;
    for (; j > low && compareRecords(words, starts[j - 1], words, start, depth) > 0; j--) starts[j] = starts[j - 1];
    starts[j] = start;
  }
}

/** A stable radix sort, which takes keys a word at a time and looks at the next only where records are still tied. */
export function sortRecords(words: Int32Array, starts: Int32Array): void {
  const [digits, spareDigits, spareStarts] = [0, 1, 2].map(() => new Int32Array(starts.length));
  const counts = new Int32Array(257);

  function sortByByte(low: number, high: number, shift: number): void {
    counts.fill(0);
    for (let i = low; i < high; i++) counts[((digits[i] >>> shift) & 0xff) + 1]++;
    counts[0] = low;
    for (let i = 1; i < 256; i++) counts[i] += counts[i - 1];
    for (let i = low; i < high; i++) {
      const to = counts[(digits[i] >>> shift) & 0xff]++;
      spareDigits[to] = digits[i];
      spareStarts[to] = starts[i];
    }
    digits.set(spareDigits.subarray(low, high), low);
    starts.set(spareStarts.subarray(low, high), low);
  }

  /** Ranges still to sort, as three numbers each: where they start and end, and how many words they share. */
  const tied = [0, starts.length, 0];
  while (tied.length > 0) {
    const depth = tied.pop() as number;
    const high = tied.pop() as number;
    const low = tied.pop() as number;
    if (high - low <= FEW_RECORDS) insertionSort(words, starts, low, high, depth);
    if (high - low <= FEW_RECORDS || depth === words[starts[low]]) continue;
    let differing = 0;
    for (let i = low; i < high; i++) {
      digits[i] = words[starts[i] + HEADER_WORDS + depth] ^ -0x8000_0000;
      differing |= digits[i] ^ digits[low];
    }
    for (let shift = 0; shift < 32; shift += 8) if ((differing >>> shift) & 0xff) sortByByte(low, high, shift);
    for (let first = low, i = low + 1; i <= high; i++) {
      if (i < high && digits[i] === digits[first]) continue;
      if (i - first > 1) tied.push(first, i, depth + 1);
      first = i;
    }
  }
}
