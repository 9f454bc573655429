import { detach } from '../values/text.js';

const CAPACITY = 256;

/** Remembers what `compile` made of recent texts, so that a pattern or a format is compiled once and not once a row. */
export function cached<T>(compile: (text: string) => T): (text: string) => T {
  const compiled = new Map<string, T>();
  let lastText: string | undefined;
  let last: T;
  return (text) => {
    if (text === lastText) return last;
    if (!compiled.has(text)) {
      if (compiled.size === CAPACITY) compiled.clear();
      const own = detach(text);
      compiled.set(own, compile(own));
    }
    last = compiled.get(text) as T;
    lastText = text;
    return last;
  };
}
