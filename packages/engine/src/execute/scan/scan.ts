import type { ReadRequest } from '../../formats/data-file.js';
import { decodeChunk } from '../../formats/delimited/index.js';
import { readRows } from '../../formats/reader.js';
import { readTextChunks } from '../../formats/text/chunks.js';
import type { Scan } from '../../plan/plan.js';
import type { Runtime } from '../runtime.js';
import { emitRowLoop, type Feed, type Source } from '../stage.js';
import { canFuse, delimitedSource, hasEscapes } from './delimited-source.js';
import { splitsOf } from './splits.js';

/** A table's data, a piece at a time. Each input has the piece's `partition` values and its `rows` or its `chunk`. */
export async function* scanFeeds(scan: Scan, runtime: Runtime): AsyncGenerator<Feed> {
  const { stored } = scan;
  const picks = scan.picks.filter(({ index }) => index < stored.length);
  const request: ReadRequest = {
    columns: stored,
    wanted: picks.map(({ index }) => index),
    context: runtime.context,
    misfit(describe) {
      runtime.misfits.count++;
      runtime.misfits.first ??= describe();
    },
  };
  const withPartition =
    (source: Source): Source =>
    (loop, next) => {
      for (const { column, index } of scan.picks.slice(picks.length))
        loop.define(column, loop.variable(`input.partition[${index - stored.length}]`));
      source(loop, next);
    };
  const rowSource = withPartition((loop, next) =>
    emitRowLoop(
      picks.map(({ column }) => column),
      loop.variable('input.rows'),
      loop,
      next,
    ),
  );
  const fusedSources = new Map<string, Source>();

  for (const { split, partitionValues: partition } of splitsOf(scan)) {
    const { file } = split;
    const { format } = file;
    if (!canFuse(format)) {
      for await (const rows of readRows(split, request)) yield { source: rowSource, input: { rows, partition } };
      continue;
    }
    const key = JSON.stringify(format);
    const source = fusedSources.get(key) ?? withPartition(delimitedSource(format, picks, request));
    fusedSources.set(key, source);
    let decode: ReturnType<typeof decodeChunk> | undefined;
    for await (const chunk of readTextChunks(split)) {
      if (hasEscapes(chunk.text, format)) {
        decode ??= decodeChunk(file, request);
        yield { source: rowSource, input: { rows: decode(chunk), partition } };
      } else yield { source, input: { chunk, file, partition } };
    }
  }
}
