// The cluster quotes a failed task's stderr amid its own stack traces. These marks let people and skep find it there.

const [OPENING, CLOSING] = ['--- skep failed ---', '--- end of skep ---'];

export function markFailure(message: string): string {
  return `\n${OPENING}\n${message}\n${CLOSING}\n`;
}

export function findFailure(log: string): string | undefined {
  const end = log.lastIndexOf(CLOSING);
  const start = log.lastIndexOf(OPENING, end);
  return start < 0 || end < 0 ? undefined : log.slice(start + OPENING.length, end).trim();
}
