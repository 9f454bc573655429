import {
  type ArrayType,
  type CallContext,
  type Field,
  type HiveType,
  isPrimitiveType,
  isTextType,
  type MapType,
  mapMaker,
  type PrimitiveType,
  structMaker,
  type Value,
} from '@skep/core';
import { SkepError } from '../../errors.js';
import type { Row } from '../../rows.js';
import type { DataFile, ReadRequest } from '../data-file.js';
import { excerpt } from '../faults.js';
import type { JsonFormat } from '../format.js';
import type { TextChunk } from '../text/chunks.js';
import { Place } from '../text/line-rows.js';
import { LF } from '../text/lines.js';
import { KeyLookup } from './key-lookup.js';
import { fieldPath, REFUSED, slotFinder } from './keys.js';
import { lineLoader } from './lines.js';
import { scalarParser } from './scalars.js';
import { JsonFault, JsonScanner, OPEN_BRACE, OPEN_BRACKET, QUOTE } from './scanner.js';

interface Reading {
  readonly scanner: JsonScanner;
  readonly format: JsonFormat;
  readonly keys: ReadonlyMap<string, string>;
  readonly context: CallContext;
  readonly place: Place;
}

/** Where a value stands: its column, for messages, and its `fieldPath`. */
interface Site {
  readonly column: Field;
  readonly path: string;
}

type Reader = () => Value;

const STRING_OR_SPACE = /("[^"\\]*(?:\\.[^"\\]*)*")|[ \t]+/g;

function primitiveReader(type: PrimitiveType, { column }: Site, reading: Reading): Reader {
  const { scanner, place } = reading;
  const parse = scalarParser(type, reading.format, reading.context);
  return () => {
    if (scanner.acceptNull()) return null;
    const first = scanner.peek();
    let text = first === QUOTE ? scanner.string() : scanner.raw();
    if (first === OPEN_BRACE || first === OPEN_BRACKET) {
      if (!isTextType(type)) return place.misfit(column, text);
      text = text.replace(STRING_OR_SPACE, '$1');
    }
    const value = parse(text);
    return value === undefined ? place.misfit(column, text) : value;
  };
}

function arrayReader(type: ArrayType, site: Site, reading: Reading): Reader {
  const { scanner } = reading;
  const element = valueReader(type.element, site, reading);
  return () => {
    const array: Value[] = [];
    for (let more = scanner.enter(OPEN_BRACKET); more; more = scanner.more(OPEN_BRACKET)) array.push(element());
    return array;
  };
}

function mapReader(type: MapType, site: Site, reading: Reading): Reader {
  const { scanner, place } = reading;
  const parseKey = isPrimitiveType(type.key) ? scalarParser(type.key, reading.format, reading.context) : undefined;
  const item = valueReader(type.value, site, reading);
  const make = mapMaker(type.key);
  return () => {
    const entries: [Value, Value][] = [];
    for (let more = scanner.enter(OPEN_BRACE); more; more = scanner.more(OPEN_BRACE)) {
      const text = scanner.string();
      scanner.colon();
      const key = parseKey?.(text) ?? place.misfit(site.column, text);
      const value = item();
      if (key !== null) entries.push([key, value]);
    }
    return make(entries);
  };
}

/** Reads the wanted fields of an object, in the order of `wanted`. With no `site`, the fields are the columns. */
function fieldsReader(fields: readonly Field[], wanted: readonly number[], reading: Reading, site?: Site): () => Row {
  const { scanner, format, place } = reading;
  const path = site?.path ?? '';
  const readers = wanted.map((index) => {
    const field = fields[index];
    return valueReader(field.type, { column: site?.column ?? field, path: fieldPath(path, field.name) }, reading);
  });
  const slotOf = slotFinder(fields, wanted, path, format, reading.keys);
  const lookup = new KeyLookup(scanner, (key) => {
    const slot = slotOf(key);
    if (slot !== REFUSED) return slot;
    throw new SkepError(`${place}: the key ${excerpt(key)} is no column. Add it, or unset 'text.ignore.extra.fields'.`);
  });
  const nulls: Row = wanted.map(() => null);
  return () => {
    const values = nulls.slice();
    for (let more = scanner.enter(OPEN_BRACE), position = 0; more; more = scanner.more(OPEN_BRACE)) {
      const slot = lookup.next(position++);
      if (slot < 0) scanner.skip();
      else values[slot] = readers[slot]();
    }
    return values;
  };
}

function structReader(fields: readonly Field[], site: Site, reading: Reading): Reader {
  const read = fieldsReader(fields, [...fields.keys()], reading, site);
  const make = structMaker(fields.map((field) => field.name));
  return () => make(read());
}

function valueReader(type: HiveType, site: Site, reading: Reading): Reader {
  if (isPrimitiveType(type)) return primitiveReader(type, site, reading);
  const { scanner, place } = reading;
  const opener = type.kind === 'array' ? OPEN_BRACKET : OPEN_BRACE;
  const read =
    type.kind === 'struct'
      ? structReader(type.fields, site, reading)
      : type.kind === 'array'
        ? arrayReader(type, site, reading)
        : mapReader(type, site, reading);
  return () => {
    if (scanner.peek() === opener) return read();
    return scanner.acceptNull() ? null : place.misfit(site.column, scanner.raw());
  };
}

export function jsonChunkDecoder(file: DataFile<JsonFormat>, request: ReadRequest): (chunk: TextChunk) => Row[] {
  const { format } = file;
  const { columns, wanted, context } = request;
  const scanner = new JsonScanner();
  const place = new Place(file, request, 'lineAtByte');
  const readRow = fieldsReader(columns, wanted, { scanner, format, keys: new Map(format.keys), context, place });

  function malformed(error: unknown): Row {
    if (!(error instanceof JsonFault)) throw error;
    if (!format.ignoreMalformed) {
      throw new SkepError(
        `${place} is not a JSON object: ${error.message}. Mend it, or read such lines as NULLs with OpenX's JsonSerDe and 'ignore.malformed.json'='true'.`,
      );
    }
    place.badLine(() => `it is not a JSON object: ${error.message}`);
    return wanted.map(() => null);
  }

  const load = lineLoader();
  return (given) => {
    const { bytes, chunk } = load(given);
    const rows: Row[] = [];
    for (let start = 0; start < bytes.length; ) {
      place.at(chunk, start);
      scanner.start(bytes, start);
      try {
        const row = scanner.record(readRow);
        if (row !== undefined) rows.push(row);
        start = scanner.at;
      } catch (error) {
        rows.push(malformed(error));
        start = bytes.indexOf(LF, start) + 1;
      }
    }
    return rows;
  };
}
