import { expect, test } from 'vitest';
import { httpOrigin, requestPath, urlOrigin } from './index.js';

test.each([
  ['http://example.com?next=http://other.example/', 'http://example.com'],
  ['http://example.com#a/b', 'http://example.com'],
  ['http://example.com/@me', 'http://example.com'],
  ['http://me:p@ss@[::1]:80/', 'http://[::1]:80'],
  ['http://', null],
  ['/go?to=http://example.com/', null],
  ['', null],
])('the origin of %s is %s', (url, origin) => {
  expect([httpOrigin(url), urlOrigin(url)]).toEqual([origin, origin]);
});

test.each([
  ['GET /a b HTTP/1.1', '/a'],
  ['GET  /a', ''],
  ['GET /a  ', null],
  ['', null],
])('the path of the request %j is %j', (line, path) => {
  expect(requestPath(line)).toBe(path);
});
