// Records in which no wanted key has an array or an object.

import { isPrimitiveType, type PrimitiveType } from '@skep/core';
import type { ReadRequest } from '../data-file.js';
import type { JsonFormat } from '../format.js';
import type { ByteChunk } from '../text/byte-chunk.js';
import type { SpanFinder, Spans } from '../text/spans.js';
import { KeyLookup } from './key-lookup.js';
import { REFUSED, slotFinder } from './keys.js';
import { scalarParser } from './scalars.js';
import { JsonFault, JsonScanner, OPEN_BRACE, OPEN_BRACKET, QUOTE } from './scanner.js';

/** Leaves the record to the decoder, as any fault in it does. */
function decline(): never {
  throw new JsonFault();
}

class JsonSpanFinder implements SpanFinder {
  readonly parsers: SpanFinder['parsers'];
  private readonly scanner = new JsonScanner();
  private readonly lookup: KeyLookup<number>;

  constructor(
    format: JsonFormat,
    { columns, wanted, context }: ReadRequest,
    private readonly bytes: ByteChunk,
    private readonly spans: Spans,
  ) {
    this.parsers = wanted.map((index) => scalarParser(columns[index].type as PrimitiveType, format, context));
    this.lookup = new KeyLookup(this.scanner, slotFinder(columns, wanted, '', format, new Map(format.keys)));
  }

  find(start: number): number {
    const { scanner, bytes, spans } = this;
    let at = start;
    scanner.start(bytes, at);
    try {
      for (; at < bytes.length; at = scanner.at) {
        spans.open(at);
        if (scanner.record(this.members)) spans.keep();
      }
    } catch (error) {
      if (!(error instanceof JsonFault)) throw error;
    }
    return at;
  }

  private readonly members = (): boolean => {
    const { scanner, lookup } = this;
    for (let more = scanner.enter(OPEN_BRACE), position = 0; more; more = scanner.more(OPEN_BRACE)) {
      const slot = lookup.next(position++);
      if (slot >= 0) this.value(slot);
      else if (slot === REFUSED) decline();
      else scanner.skip();
    }
    return true;
  };

  private value(slot: number): void {
    const { scanner, spans } = this;
    const first = scanner.peek();
    const start = scanner.at;
    if (first === QUOTE) {
      if (scanner.skipString()) spans.setText(slot, scanner.unescaped(start + 1, scanner.at - 1));
      else spans.set(slot, start + 1, scanner.at - 1);
    } else if (first === OPEN_BRACE || first === OPEN_BRACKET) decline();
    else if (scanner.acceptNull()) spans.setText(slot, null);
    else {
      scanner.skipBare();
      spans.set(slot, start, scanner.at);
    }
  }
}

export function jsonSpanFinder(
  format: JsonFormat,
  request: ReadRequest,
  bytes: ByteChunk,
  spans: Spans,
): SpanFinder | undefined {
  const isFlat = request.wanted.every((index) => isPrimitiveType(request.columns[index].type));
  return isFlat ? new JsonSpanFinder(format, request, bytes, spans) : undefined;
}
