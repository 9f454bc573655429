import { expect, it } from 'vitest';
import { createContext } from './context.js';
import { readLines } from './read-lines.js';

const holding = (bytes) => createContext({ files: { 'words.txt': Uint8Array.from(bytes) } });

it.each(['巴中\n\nb', '\ufeff巴中\r\n\r\nb\r\n', '巴中\r\rb\r'])('reads the lines of %j', (text) => {
  expect(readLines(holding(new TextEncoder().encode(text)), 'words.txt')).toEqual(['巴中', '', 'b']);
});

it('reads another encoding only when told to', () => {
  const gbk = holding([0xb0, 0xcd, 0xd6, 0xd0]);
  expect(readLines(gbk, 'words.txt', 'GBK')).toEqual(['巴中']);
  expect(() => readLines(gbk, 'words.txt')).toThrow('words.txt is not valid UTF-8.');
});
