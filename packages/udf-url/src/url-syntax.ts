// The boundaries between the parts of a URL, found without building anything.

export const SLASH = 47;
const COLON = 58;
const AT = 64;
const HOST_OR_USER = /[^/?#@]*/y;

function isLetter(code: number): boolean {
  return (code | 32) >= 97 && (code | 32) <= 122;
}

/** A letter, a digit, `+`, `-` or `.`. */
function continuesScheme(code: number): boolean {
  return isLetter(code) || (code >= 48 && code <= 57) || code === 43 || code === 45 || code === 46;
}

/** Where the colon after the scheme is, or -1 if the text starts with no scheme. */
export function schemeEnd(url: string): number {
  if (!isLetter(url.charCodeAt(0))) return -1;
  for (let i = 1; i < url.length; i++) {
    const code = url.charCodeAt(i);
    if (code === COLON) return i;
    if (!continuesScheme(code)) break;
  }
  return -1;
}

function hostOrUserEnd(url: string, start: number): number {
  HOST_OR_USER.lastIndex = start;
  HOST_OR_USER.test(url);
  return HOST_OR_USER.lastIndex;
}

/** The URL up to the end of the authority that begins at `start`, less any `user:password@`. NULL with no host. */
export function originBefore(url: string, start: number): string | null {
  let hostStart = start;
  let end = hostOrUserEnd(url, start);
  while (end < url.length && url.charCodeAt(end) === AT) {
    hostStart = end + 1;
    end = hostOrUserEnd(url, hostStart);
  }
  if (end === hostStart) return null;
  return hostStart === start ? url.slice(0, end) : url.slice(0, start) + url.slice(hostStart, end);
}

/** Where `character` first is from `start` on, or `end` if that comes sooner. */
export function indexBefore(text: string, character: string, start: number, end: number): number {
  const index = text.indexOf(character, start);
  return index < 0 || index > end ? end : index;
}
