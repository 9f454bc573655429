// Runs part of a plan whose input is a stream, and whose exchanges are somebody else's shuffle.

import type { CallContext, Field } from '@skep/core';
import type { RegisteredFunction } from '../bind/environment.js';
import { SkepError } from '../errors.js';
import { GroupTable } from '../execute/aggregate/group-table.js';
import { emitWrite } from '../execute/compile/encode.js';
import type { Loop } from '../execute/compile/loop.js';
import { createRuntime } from '../execute/create-runtime.js';
import { hashWords } from '../execute/encoding/key-table.js';
import { WordWriter } from '../execute/encoding/words.js';
import { bytesOf, PieceStore } from '../execute/exchange/pieces.js';
import { emitEncodeRow } from '../execute/exchange/stored-rows.js';
import { pipelineOf } from '../execute/pipeline.js';
import { MEMORY, resourcesOf, THREADS } from '../execute/resources.js';
import type { Runtime } from '../execute/runtime.js';
import type { DelimitedFormat } from '../formats/format.js';
import { readBlocks } from '../formats/text/blocks.js';
import { CHUNK_BYTES, type TextChunk, utf8Chunk } from '../formats/text/chunks.js';
import type { Expression } from '../plan/expression.js';
import type { Aggregate, Pick, Piece, Plan, Scan } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import type { Batches } from '../rows.js';
import { callContext } from '../session/call-context.js';
import { Settings } from '../session/settings.js';
import { bytesOfWords } from './row-bytes.js';

/** A task shares its machine with as many others as there are cores. */
const DEFAULT_MEMORY = '512m';
const BLOCK_WORDS = 8 * 1024;

/** Hands bytes to the shuffle. They are valid only during the call. */
export type Send = (bucket: number, bytes: Uint8Array) => void;

export interface TaskOptions {
  readonly settings: ReadonlyMap<string, string>;
  readonly addedFiles: ReadonlyMap<string, string>;
  readonly nowMillis: number;
  readonly functions: ReadonlyMap<string, RegisteredFunction>;
  notice(message: string): void;
  /** The bytes that an `inputScan` reads. Gives 0 at the end. */
  read(target: Buffer): number;
}

/** A scan of the task's input. */
export function inputScan(
  name: string,
  stored: readonly Field[],
  picks: readonly Pick[],
  format: DelimitedFormat,
): Scan {
  const files = [{ path: name, size: 1, format }];
  return { kind: 'scan', table: name, stored, picks, parts: [{ partitionValues: [], files }] };
}

async function* chunksOf(name: string, read: TaskOptions['read']): AsyncGenerator<TextChunk> {
  const source = { encoding: 'utf-8', read, linesBefore: () => 0, close() {} };
  for await (const { bytes } of readBlocks(source, name, () => CHUNK_BYTES)) {
    const chunk = utf8Chunk(bytes, () => 1);
    if (chunk === undefined)
      throw new SkepError(`${name} holds text that is not UTF-8. Set its serialization.encoding.`);
    yield chunk;
  }
}

/** Gathers encoded rows by the hash of their keys. */
class Buckets {
  readonly key = new WordWriter();
  private readonly writers: WordWriter[];

  constructor(
    count: number,
    private readonly send: Send,
  ) {
    this.writers = Array.from({ length: count }, () => new WordWriter());
  }

  /** Where the row goes whose key was just written. */
  choose(): WordWriter {
    // Hash tables further on use this hash too, and must not find its bits the same in all of their keys.
    const hash = Math.imul(hashWords(this.key.words, 0, this.key.end), 0x9e37_79b1) >>> 12;
    const bucket = hash % this.writers.length;
    this.key.end = 0;
    if (this.writers[bucket].end >= BLOCK_WORDS) this.flush(bucket);
    return this.writers[bucket];
  }

  finish(): void {
    for (const [bucket, { end }] of this.writers.entries()) if (end > 0) this.flush(bucket);
  }

  private flush(bucket: number): void {
    this.send(bucket, bytesOfWords(this.writers[bucket].written()));
    this.writers[bucket].end = 0;
  }
}

export class Task {
  private readonly runtime: Runtime;

  constructor({ settings, addedFiles, nowMillis, functions, notice, read }: TaskOptions) {
    let all = new Settings().with(MEMORY, DEFAULT_MEMORY);
    for (const [name, value] of settings) all = all.with(name, value);
    const context = callContext(all.with(THREADS, '1'), addedFiles, notice, nowMillis);
    const resources = resourcesOf(context);
    this.runtime = createRuntime({
      context,
      addedFiles,
      findFunction: (name) => functions.get(name),
      resources,
      store: new PieceStore(resources.memory / 2),
      readText: ({ file }) => chunksOf(file.path, read),
    });
  }

  get context(): CallContext {
    return this.runtime.context;
  }

  /** Holds what the shuffle brought, for a `stored-rows` or `stored-groups` leaf. */
  keep(bytes: Uint8Array): Piece {
    return this.runtime.store.put(bytes);
  }

  /** A bigint may be a `number`. */
  rows(plan: Plan): Batches {
    return this.runtime.execute(plan);
  }

  /** Sends rows with equal keys to the same one of `count` buckets. */
  async sendRows(plan: Plan, keys: readonly Expression[], count: number, send: Send): Promise<void> {
    const buckets = new Buckets(count, send);
    const emit = (loop: Loop): void => {
      emitWrite(loop.ref(buckets.key), keys, 'key', loop);
      emitEncodeRow(loop.variable(`${loop.ref(buckets)}.choose()`), columnsOf(plan), loop);
    };
    for await (const _ of pipelineOf(plan, { emit }, this.runtime)());
    buckets.finish();
  }

  /** Sends partial groups, with equal keys in the same bucket. */
  async sendGroups(plan: Aggregate, send: Send): Promise<void> {
    const [groups] = await this.runtime.collect('aggregate', plan);
    const partitions = 'whole' in groups ? await this.partitioned(plan, groups.whole) : groups.partitions;
    for (const [bucket, pieces] of partitions.entries()) for (const piece of pieces) send(bucket, bytesOf(piece));
  }

  /** The sender wrote the input from typed columns, so a field that does not fit means that the types differ. */
  checkInput(): void {
    const { first } = this.runtime.misfits;
    if (first !== undefined)
      throw new SkepError(`The cluster's columns differ from those that were declared: ${first}`);
  }

  close(): void {
    this.runtime.store.close();
  }

  private async partitioned({ calls }: Aggregate, whole: Piece): Promise<Piece[][]> {
    const table = await GroupTable.create(calls, this.runtime);
    table.absorb(whole);
    return table.exportPartitions().map((piece) => (piece === undefined ? [] : [piece]));
  }
}
