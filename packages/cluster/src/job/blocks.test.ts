import { expect, it } from 'vitest';
import { PIPE } from '../pipe.js';
import { blockSender, receiveBlocks } from './blocks.js';

function sendersInOrder(spelling) {
  const lines = [];
  for (const sender of 'abcdef') {
    const write = (line) => lines.push(line.trim().replace('\t', PIPE.fieldDelimiter));
    blockSender(0, sender, write)(0, Buffer.from(sender + spelling));
  }
  return receiveBlocks(spelling ? lines.reverse() : lines, { keep: (bytes) => bytes }).map(({ piece }) => piece[0]);
}

it('blocks keep their order when a retry spells the same values with other bytes', () => {
  expect(sendersInOrder('again')).toEqual(sendersInOrder(''));
});
