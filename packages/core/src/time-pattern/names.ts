// Java takes names from the JVM's locale. Ours are always English.

export const MONTH_NAMES: readonly string[] = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
];

/** Monday first. */
export const WEEKDAY_NAMES: readonly string[] = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
];

export function abbreviated(names: readonly string[], length = 3): string[] {
  return names.map((name) => name.slice(0, length));
}

function foldCase(code: number): number {
  return code >= 65 && code <= 90 ? code + 32 : code;
}

/** Whether `word` stands at `index`, with its ASCII letters in any case. */
export function hasWordAt(text: string, index: number, word: string): boolean {
  if (index + word.length > text.length) return false;
  for (let i = 0; i < word.length; i++) {
    if (foldCase(text.charCodeAt(index + i)) !== foldCase(word.charCodeAt(i))) return false;
  }
  return true;
}

/** Which of `names` stands at `index`, in any case: the first that does, or -1. */
export function nameAt(text: string, index: number, names: readonly string[]): number {
  for (let i = 0; i < names.length; i++) if (hasWordAt(text, index, names[i])) return i;
  return -1;
}
