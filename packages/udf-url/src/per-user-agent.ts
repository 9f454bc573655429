import { detach } from '@skep/core';

/** Real ones are a few hundred characters long, and the libraries' patterns are slow on far longer texts. */
export const MAX_USER_AGENT_LENGTH = 1000;
const CAPACITY = 20_000;

/** Remembers results, since a log repeats a few thousand user agents and each takes hundreds of patterns to read. */
export function perUserAgent<T extends object | boolean>(read: (agent: string) => T): (agent: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    const agent = text.slice(0, MAX_USER_AGENT_LENGTH);
    let result = results.get(agent);
    if (result === undefined) {
      if (results.size === CAPACITY) results.clear();
      const own = detach(agent);
      result = read(own);
      results.set(own, result);
    }
    return result;
  };
}
