import { defineUdf, t } from '@skep/core';

const SPACE = 32;

export const requestPath = defineUdf({
  name: 'request_path',
  summary: 'The second of the space-separated parts of an HTTP request line, or NULL if it has fewer than three.',
  args: [t.string.as('line')],
  returns: t.string,
  evaluate(line) {
    const start = line.indexOf(' ') + 1;
    const end = line.indexOf(' ', start);
    if (end < 0) return null;
    // As with Java's `split`, spaces at the end of the line do not make a part.
    for (let i = end + 1; i < line.length; i++) if (line.charCodeAt(i) !== SPACE) return line.slice(start, end);
    return null;
  },
  examples: [
    { args: ['GET /shop/item?id=5 HTTP/1.1'], result: '/shop/item?id=5' },
    { args: ['GET /shop'], result: null },
    { args: ['-'], result: null },
  ],
});
