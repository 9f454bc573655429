import { encodeUtf8 } from '@skep/core';
import { expect, test } from 'vitest';
import { inFile } from './in-file.js';

const withList = inFile.using({ files: { 'bees.txt': encodeUtf8('queen\r\n工蜂\n') } });

test('finds whole lines, whatever ends them', () => {
  const found = ['queen', '工蜂', 'que', '', null].map((text) => withList(text, './bees.txt'));
  expect(found).toEqual([true, true, false, false, null]);
});

test('reads no file that was not added', () => {
  expect(() => withList('queen', 'wasps.txt')).toThrow('No file "wasps.txt" was given.');
});
