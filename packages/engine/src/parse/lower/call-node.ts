import type { Span } from '../../errors.js';
import type { Call, Expression } from '../expression-syntax.js';

export function call(name: string, args: readonly Expression[], at: Span): Call {
  return { kind: 'call', name, args, at };
}
