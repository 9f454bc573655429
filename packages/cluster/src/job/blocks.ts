// What crosses a shuffle: lines of a bucket and a block. A block is `side,sequence,sender,Base64`.

import { createHash } from 'node:crypto';
import { compareStrings } from '@skep/core';
import { mapInputs, type Piece, type Plan, type Send, type Task } from '@skep/engine/plan';
import { PIPE } from '../pipe.js';
import { base64 } from './results.js';

export interface Block {
  readonly bucket: number;
  readonly side: number;
  readonly sequence: number;
  /** Orders blocks that are alike so far: the sender's name, and then a digest of the bytes. */
  readonly rank: string;
  readonly piece: Piece;
}

function digest(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 16);
}

/** `origin` is the same on a retry. The bytes need not be: V8 serializes equal values in more than one way. */
export function blockSender(side: number, origin: string, write: (text: string) => void): Send {
  const sender = digest(origin);
  let sequence = 0;
  return (bucket, bytes) => write(`${bucket}\t${side},${sequence++},${sender},${base64(bytes)}\n`);
}

/** The shuffle brings blocks in any order. Putting them in a fixed one makes a retry give the same rows. */
export function receiveBlocks(lines: Iterable<string>, task: Task): Block[] {
  const blocks: Block[] = [];
  for (const line of lines) {
    const [bucket, block] = line.split(PIPE.fieldDelimiter).slice(-2);
    // An empty block only makes sure that the task runs.
    if (block === '') continue;
    const [side, sequence, sender, text] = block.split(',');
    const bytes = Buffer.from(text, 'base64');
    blocks.push({
      bucket: Number(bucket),
      side: Number(side),
      sequence: Number(sequence),
      rank: sender + digest(bytes),
      piece: task.keep(bytes),
    });
  }
  return blocks.sort((a, b) => a.bucket - b.bucket || a.sequence - b.sequence || compareStrings(a.rank, b.rank));
}

/** Gives each leaf of a plan the blocks of its side. */
export function withBlocks(plan: Plan, blocks: readonly Block[], broadcasts = false): Plan {
  let sides = 0;
  function fill(node: Plan): Plan {
    if (node.kind !== 'stored-rows' && node.kind !== 'stored-groups') return mapInputs(node, fill);
    const side = sides++;
    const byBucket = new Map<number, Piece[]>();
    for (const block of blocks) {
      if (block.side !== side) continue;
      if (!byBucket.has(block.bucket)) byBucket.set(block.bucket, []);
      byBucket.get(block.bucket)?.push(block.piece);
    }
    const partitions = [...byBucket.values()];
    if (node.kind === 'stored-groups') return { ...node, partitions };
    return { ...node, pieces: partitions.slice(0, broadcasts && side === 1 ? 1 : undefined).flat() };
  }
  return fill(plan);
}
