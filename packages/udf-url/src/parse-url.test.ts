import { expect, test } from 'vitest';
import { parseUrl } from './parse-url.js';

test.each([
  ['HTTP://me:pw@Example.com:80/a/../茶?x=%20#top', ['http', 'me:pw', 'Example.com', '/a/../茶', 'x=%20', 'top']],
  ['https://example.com#a?b', ['https', null, 'example.com', '', null, 'a?b']],
  ['ftp://[::1]:21?', ['ftp', null, '[::1]', '', '', null]],
  ['mailto:me@example.com', ['mailto', null, '', 'me@example.com', null, null]],
])('%s is split as Java splits it', (url, parts) => {
  expect(['PROTOCOL', 'USERINFO', 'HOST', 'PATH', 'QUERY', 'REF'].map((part) => parseUrl(url, part))).toEqual(parts);
});

test.each(['s3://bucket/key', 'http://example.com:x/', 'http://[::g]/', ''])('%j is malformed', (url) => {
  expect(parseUrl(url, 'HOST')).toBeNull();
});

test('a key gives its first value, and is a regular expression', () => {
  const value = (key) => parseUrl('http://example.com/?pid=1&id=2&id=3&a[]=', 'QUERY', key);
  expect(['pid', 'id', 'd', '.id', 'a\\[\\]'].map(value)).toEqual(['1', '2', null, '1', '']);
});
