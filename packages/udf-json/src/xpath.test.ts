import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { xpath, xpathDouble, xpathInt, xpathLong, xpathShort, xpathString } from './index.js';

test.each([
  ['<a xmlns="u"><b>1</b></a>', 'a/b', '1'],
  ['<x:a xmlns:x="u"><x:b>1</x:b></x:a>', 'a/b', '1'],
  ['<x:a xmlns:x="u"><x:b>1</x:b></x:a>', 'x:a/x:b', ''],
  ['<x:a y:i="3" xml:lang="zh"/>', 'a/@i', '3'],
  ['<?xml version="1.0"?><城市>&lt;\ufffd\u2028<![CDATA[&]]></城市>', '城市', '<\ufffd\u2028&'],
  ['', 'a', null],
  ['<a/>', '', null],
  ['<a/>', 'a[', null],
])('%s at %s is %s', (xml, path, text) => {
  expect(xpathString(xml, path)).toBe(text);
});

test('xpath gives no value for an element, and none for empty XML', () => {
  expect([xpath('<a><b>1</b></a>', 'a/b'), xpath('', 'a'), xpath(null, 'a')]).toEqual([[], [], null]);
});

test('numbers are narrowed as in Java', () => {
  expect(xpathInt('<a>99999999999</a>', 'a')).toBe(2147483647);
  expect(xpathShort('<a>99999</a>', 'a')).toBe(-31073);
  expect(xpathLong('<a>99999999999999999999</a>', 'a')).toBe(2n ** 63n - 1n);
  expect(xpathDouble('<a>1e2</a>', 'a')).toBeNaN();
});

test.each(['<a>', '<a b=1/>', '<a>&nbsp;</a>', 'text', '<a/><a/>'])('%s is an error', (xml) => {
  expect(() => xpathString(xml, 'a')).toThrow('The XML is not well formed: ');
});

test('an external entity is refused, not read', () => {
  const folder = mkdtempSync(join(tmpdir(), 'skep-xpath-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'entity.txt');
  writeFileSync(file, 'contents');
  const xml = `<!DOCTYPE a [<!ENTITY e SYSTEM "${pathToFileURL(file)}">]><a>&e;</a>`;
  expect(() => xpathString(xml, 'a')).toThrow('The XML is not well formed: entity not found:&e;');
});
