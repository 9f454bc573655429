import { unpackedPieces } from '../compression.js';
import type { TextOptions } from '../format.js';
import { invalidBytes, standardName } from './encoding.js';
import { countLinesIn } from './lines.js';

/** A whole file's text, with its byte order mark, in pieces that are cut anywhere. For where lines are of no help. */
export async function* decodedPieces(path: string, options: TextOptions): AsyncGenerator<string> {
  const name = standardName(options.encoding);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let line = 1;

  function decode(piece?: Buffer): string {
    if (name === 'latin1') return piece?.toString('latin1') ?? '';
    // By its definition, UTF-16 takes its byte order from its first two bytes.
    const swapped = name === 'utf-16le' && piece?.[0] === 0xfe && piece[1] === 0xff;
    decoder ??= new TextDecoder(swapped ? 'utf-16be' : name, { fatal: !options.replaceInvalid, ignoreBOM: true });
    try {
      const text = decoder.decode(piece, { stream: piece !== undefined });
      line += countLinesIn(text);
      return text;
    } catch {
      // The piece may begin with the end of a valid character.
      const lenient = new TextDecoder(decoder.encoding).decode(piece).replace(line > 1 ? /^\ufffd+/ : '', '');
      throw invalidBytes(path, line + countLinesIn(lenient.split('\ufffd', 1)[0]), options);
    }
  }

  for await (const piece of unpackedPieces(path)) yield decode(piece);
  yield decode();
}
