// A URL as java.net.URL splits it, which is what Hive uses. Unlike a browser, it decodes and tidies nothing.

import { hasWordAt, javaTrim } from '@skep/core';
import { parseIpv6 } from './ip-address.js';
import { indexBefore, schemeEnd } from './url-syntax.js';

export interface JavaUrl {
  readonly protocol: string;
  readonly authority: string | null;
  readonly userInfo: string | null;
  readonly host: string;
  readonly path: string;
  readonly query: string | null;
  readonly ref: string | null;
}

/** Java refuses a URL whose protocol it cannot open, such as `s3:` or `ws:`. */
const PROTOCOLS = ['http', 'https', 'ftp', 'file', 'mailto', 'jar', 'jrt', 'jmod'];
const PORT = /^(?:\+?\d+|-0*[01]|)$/;
const MAX_PORT = 2 ** 31 - 1;

function protocolOf(text: string): string | undefined {
  const end = schemeEnd(text);
  for (const protocol of PROTOCOLS) if (protocol.length === end && hasWordAt(text, 0, protocol)) return protocol;
  return undefined;
}

/** The host of `host[:port]`, or NULL if either is malformed. */
function hostOf(address: string): string | null {
  const bracketed = address.startsWith('[');
  const end = bracketed ? address.indexOf(']') + 1 : address.indexOf(':');
  if (end < 0) return address;
  if (bracketed && (end === 0 || parseIpv6(address.slice(1, end - 1).replace(/%.+/, '')) === null)) return null;
  const port = address.slice(end + 1);
  const hasPort = address[end] === ':' && PORT.test(port) && Number(port) <= MAX_PORT;
  return hasPort || end === address.length ? address.slice(0, end) : null;
}

/** `mailto:` and `jar:` have no authority, and their query begins at the last `?`. */
function opaqueUrl(protocol: string, rest: string, ref: string | null): JavaUrl | null {
  const isJar = protocol === 'jar';
  const valid = isJar
    ? rest.includes('!/') && !hasWordAt(rest, 0, 'jar:') && parseJavaUrl(rest.slice(0, rest.lastIndexOf('!/'))) !== null
    : rest.trim() !== '';
  if (!valid) return null;
  const mark = rest.lastIndexOf('?');
  const [path, query] = mark < 0 ? [rest, null] : [rest.slice(0, mark), rest.slice(mark + 1)];
  return { protocol, authority: null, userInfo: null, host: '', path, query, ref: isJar ? ref : null };
}

/** NULL where Java finds the URL malformed. */
export function parseJavaUrl(input: string): JavaUrl | null {
  const trimmed = javaTrim(input);
  const text = hasWordAt(trimmed, 0, 'url:') ? trimmed.slice(4) : trimmed;
  const protocol = protocolOf(text);
  if (protocol === undefined) return null;
  const start = protocol.length + 1;
  const hash = text.indexOf('#', start);
  const ref = hash < 0 ? null : text.slice(hash + 1);
  const queryEnd = hash < 0 ? text.length : hash;
  if (protocol === 'mailto' || protocol === 'jar') return opaqueUrl(protocol, text.slice(start, queryEnd), ref);

  const pathEnd = indexBefore(text, '?', start, queryEnd);
  const query = pathEnd === queryEnd ? null : text.slice(pathEnd + 1, queryEnd);
  if (!text.startsWith('//', start) || text.startsWith('//', start + 2)) {
    return { protocol, authority: null, userInfo: null, host: '', path: text.slice(start, pathEnd), query, ref };
  }
  const pathStart = indexBefore(text, '/', start + 2, pathEnd);
  const authority = text.slice(start + 2, pathStart);
  const at = authority.indexOf('@');
  const ambiguous = at >= 0 && authority.includes('@', at + 1);
  const host = ambiguous ? '' : hostOf(authority.slice(at + 1));
  const userInfo = at < 0 || ambiguous ? null : authority.slice(0, at);
  return host === null
    ? null
    : { protocol, authority, userInfo, host, path: text.slice(pathStart, pathEnd), query, ref };
}
