import { createHash, hash } from 'node:crypto';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { createInterface } from 'node:readline';

/** Larger results are never held in memory, so they must match to the byte. */
const LARGEST_HELD = 16e6;

/** Sums of doubles differ in their last digits with the order of adding. */
const TOLERANCE = 1e-9;
const DOUBLE = /^-?\d+(\.\d+|(\.\d+)?e[+-]?\d+)$/i;

async function digest(file: string, ordered: boolean): Promise<string> {
  const input = createReadStream(file);
  if (ordered) {
    const whole = createHash('sha1');
    for await (const chunk of input) whole.update(chunk);
    return whole.digest('hex');
  }
  // A sum is the same in any order, and unlike XOR does not lose a row that comes twice.
  let sum = 0;
  for await (const line of createInterface({ input })) {
    sum = (sum + Number.parseInt(hash('sha1', line).slice(0, 12), 16)) % 2 ** 48;
  }
  return String(sum);
}

function sameField(a: string, b: string): boolean {
  if (a === b) return true;
  return DOUBLE.test(a) && DOUBLE.test(b) && Math.abs(Number(a) - Number(b)) <= TOLERANCE * Math.abs(Number(b));
}

function sameRow(a: string, b: string): boolean {
  const [left, right] = [a.split('\t'), b.split('\t')];
  return left.length === right.length && left.every((field, i) => sameField(field, right[i]));
}

export function readRows(file: string, ordered: boolean): string[] {
  const rows = readFileSync(file, 'utf8').split('\n');
  if (rows.at(-1) === '') rows.pop();
  return ordered ? rows : rows.sort();
}

/** Throws unless two files of tab-separated rows say the same, and say something. */
export async function checkSameRows(
  skep: string,
  rival: string,
  ordered: boolean,
  largestHeld = LARGEST_HELD,
): Promise<void> {
  const sizes = [skep, rival].map((file) => statSync(file).size);
  if (Math.max(...sizes) === 0)
    throw new Error('Neither side gave a row, so nothing was checked. Try a larger --size.');
  if (Math.max(...sizes) > largestHeld) {
    if ((await digest(skep, ordered)) === (await digest(rival, ordered))) return;
    throw new Error(
      `The rows differ: skep wrote ${sizes[0]} bytes and its rival ${sizes[1]}. A smaller --size shows where.`,
    );
  }
  const [ours, theirs] = [readRows(skep, ordered), readRows(rival, ordered)];
  if (ours.length !== theirs.length)
    throw new Error(`The rows differ: skep gave ${ours.length} and its rival ${theirs.length}.`);
  const at = ours.findIndex((row, i) => !sameRow(row, theirs[i]));
  if (at < 0) return;
  throw new Error(
    `The rows differ at row ${at + 1}:\n  skep:  ${ours[at].slice(0, 500)}\n  rival: ${theirs[at].slice(0, 500)}`,
  );
}
