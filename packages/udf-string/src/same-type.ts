import { type CallSite, fitText } from '@skep/core';

/** A `setup` for a function that keeps its argument's type, and so must cut a result that outgrows a char or varchar. */
export function keepingType(change: (text: string) => string): (site: CallSite) => (text: string) => string {
  return ({ returns }) => ('length' in returns ? (text) => fitText(change(text), returns) : change);
}
