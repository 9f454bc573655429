// The boundaries between the parts of a URL, found without building anything.

const SLASH = 47;
const AT = 64;
const HOST_OR_USER = /[^/?#@]*/y;
export const ANY_SCHEME = '[a-zA-Z][a-zA-Z0-9+.-]*';
const SCHEME_AND_COLON = /* @__PURE__ */ new RegExp(`${ANY_SCHEME}:`, 'y');

/** Where the match of a sticky pattern at `start` ends, or 0. */
function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  pattern.test(text);
  return pattern.lastIndex;
}

/** Where the colon after the scheme is, or -1 if the text starts with no scheme. */
export function schemeEnd(url: string): number {
  return matchEnd(SCHEME_AND_COLON, url, 0) - 1;
}

/**
 * Makes a function that gives a URL up to the end of its authority, less any `user:password@`. That is NULL if it has no
 * host, or a scheme that the pattern `scheme` does not match.
 */
export function originReader(scheme: string): (url: string) => string | null {
  const opening = new RegExp(`${scheme}://${HOST_OR_USER.source}`, 'y');
  return (url) => {
    let end = matchEnd(opening, url, 0);
    let hostStart = 0;
    if (end === 0) return null;
    while (end < url.length && url.charCodeAt(end) === AT) {
      hostStart = end + 1;
      end = matchEnd(HOST_OR_USER, url, hostStart);
    }
    if (hostStart === 0) return url.charCodeAt(end - 1) === SLASH ? null : url.slice(0, end);
    return end === hostStart ? null : url.slice(0, url.indexOf('/') + 2) + url.slice(hostStart, end);
  };
}

/** Where `character` first is from `start` on, or `end` if that comes sooner. */
export function indexBefore(text: string, character: string, start: number, end: number): number {
  const index = text.indexOf(character, start);
  return index < 0 || index > end ? end : index;
}
