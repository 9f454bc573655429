/** The offset just past the string or quoted name that opens at `start`, or -1 if it never closes. */
export function endOfQuoted(text: string, start: number, isName = text[start] === '`'): number {
  const quote = text[start];
  for (let i = start + 1; i < text.length; i++) {
    if (text[i] === '\\' && !isName) i++;
    else if (text[i] === quote) {
      if (!isName || text[i + 1] !== quote) return i + 1;
      i++;
    }
  }
  return -1;
}

const LINE_COMMENT = /--[^\r\n]*/y;

/** The offset just past the comment that opens at `start`: `start` itself if none does, -1 if it never closes. */
export function endOfComment(text: string, start: number): number {
  if (text.startsWith('/*', start)) {
    const close = text.indexOf('*/', start + 2);
    return close < 0 ? -1 : close + 2;
  }
  LINE_COMMENT.lastIndex = start;
  return LINE_COMMENT.test(text) ? LINE_COMMENT.lastIndex : start;
}

export const UNCLOSED_COMMENT = 'This comment is never closed. End it with */.';
