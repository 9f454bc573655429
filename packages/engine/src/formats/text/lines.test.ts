import fc from 'fast-check';
import { test } from 'vitest';
import { normalizeLineEnds } from './lines.js';

test('each CRLF and each lone CR becomes an LF, and nothing else changes', () => {
  const text = fc.string({ unit: fc.constantFrom(...'\r\n\f\x0e\0\x8d巴', 'plain'), maxLength: 30, size: 'max' });
  const property = fc.property(
    text,
    (lines) => normalizeLineEnds(Buffer.from(lines)).toString() === lines.replace(/\r\n?/g, '\n'),
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
