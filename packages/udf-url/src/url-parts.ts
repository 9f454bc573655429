import { cached, compileJavaRegex } from '@skep/core';
import type { JavaUrl } from './java-url.js';
import { indexBefore } from './url-syntax.js';

const REGEX_SYNTAX = /[\\^$.|?*+()[\]{}]/;

export function partOf(url: JavaUrl, part: string): string | null {
  switch (part) {
    case 'HOST':
      return url.host;
    case 'PATH':
      return url.path;
    case 'QUERY':
      return url.query;
    case 'REF':
      return url.ref;
    case 'PROTOCOL':
      return url.protocol;
    case 'FILE':
      return url.query === null ? url.path : `${url.path}?${url.query}`;
    case 'AUTHORITY':
      return url.authority;
    case 'USERINFO':
      return url.userInfo;
    default:
      return null;
  }
}

/** In Hive a key is a regular expression, though nearly all are plain words. */
function valueFinder(key: string): (query: string) => string | null {
  if (REGEX_SYNTAX.test(key)) {
    const regex = compileJavaRegex(`(&|^)${key}=([^&]*)`);
    return (query) => regex.exec(query)?.[2] ?? null;
  }
  const [atStart, later] = [`${key}=`, `&${key}=`];
  return (query) => {
    const keyStart = query.startsWith(atStart) ? 0 : query.indexOf(later) + 1 || -1;
    const start = keyStart + atStart.length;
    return keyStart < 0 ? null : query.slice(start, indexBefore(query, '&', start, query.length));
  };
}

/** Makes a function that gives the first value of a key in a URL's query, still encoded. */
export function queryValueReader(): (url: JavaUrl, key: string) => string | null {
  const finderOf = cached(valueFinder);
  return ({ query }, key) => (query === null ? null : finderOf(key)(query));
}
