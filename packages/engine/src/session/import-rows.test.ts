import { createContext } from '@skep/core';
import { expect, it } from 'vitest';
import { importRows } from './import-rows.js';

it('imports objects that each have a key of their own, with no room kept for it in every row', () => {
  const objects = Array.from({ length: 100_000 }, (_, id) => ({ id, [`extra${id}`]: true }));
  const { rows } = importRows('t', objects, { id: 'int', extra1: 'boolean' }, createContext());
  expect([rows.length, rows[0], rows[1], rows.at(-1)]).toEqual([100_000, [0, null], [1, true], [99_999, null]]);
});
