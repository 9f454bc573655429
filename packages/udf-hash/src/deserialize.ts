import { concatBytes, decodeUtf8, defineUdf, t } from '@skep/core';
import loadFflate from '#lazy/fflate';
import { fromBase64 } from './encoding/base64.js';

const MAX_BYTES = 100_000_000;
/** Deflate grows at most about 1,000 times, so a piece cannot go far past the limit. */
const PIECE = 16_384;

function gunzipText(zipped: Uint8Array): string {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new (loadFflate().Gunzip)((chunk) => {
    size += chunk.length;
    if (size > MAX_BYTES) throw new RangeError(`it holds more than ${MAX_BYTES} bytes`);
    chunks.push(chunk);
  });
  if (zipped[0] !== 0x1f || zipped[1] !== 0x8b) throw new RangeError('it is not gzip in Base64');
  for (let start = 0; start < zipped.length; start += PIECE) {
    stream.push(zipped.subarray(start, start + PIECE), start + PIECE >= zipped.length);
  }
  return decodeUtf8(concatBytes(chunks));
}

export const deserialize = defineUdf({
  name: 'deserialize',
  summary: "Unpacks a message of Hive's notification log: Base64 of gzip if the format starts with `gzip`.",
  details: 'A message in a `json` format is returned as it is. A result of more than 100 MB is an error.',
  args: [t.string.as('message'), t.string.as('format')],
  returns: t.string,
  evaluate(message, format) {
    if (format.startsWith('json')) return message;
    if (!format.startsWith('gzip'))
      throw new RangeError(`deserialize has no format "${format}". Try gzip or json-0.2.`);
    try {
      return gunzipText(fromBase64(message));
    } catch (cause) {
      throw new RangeError(`deserialize cannot unpack the message: ${(cause as Error).message}.`, { cause });
    }
  },
  examples: [{ args: ['H4sIAAAAAAAAA8vILEsFAPi7bdwEAAAA', 'gzip'], result: 'hive' }],
});
