import type { Span } from '../errors.js';

/** The smallest span that holds both. */
export function cover(a: Span, b: Span): Span {
  return { source: a.source, start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) };
}

/** The empty span just past `at`, where something missing belongs. */
export function after(at: Span): Span {
  return { source: at.source, start: at.end, end: at.end };
}
