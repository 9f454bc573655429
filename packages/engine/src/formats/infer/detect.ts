import { unpackedPieces } from '../compression.js';
import { isUtf16 } from '../text/encoding.js';
import { type InferOptions, type InferredFormat, textOptionsOf } from './options.js';

const EXTENSIONS = new Map<string, InferredFormat>([
  ['csv', 'csv'],
  ['tsv', 'tsv'],
  ['tab', 'tsv'],
  ['json', 'json'],
  ['jsonl', 'jsonl'],
  ['ndjson', 'jsonl'],
  ['parquet', 'parquet'],
]);

export interface Detected {
  readonly format: InferredFormat;
  /** JSON whose objects are not one a line. */
  readonly isDocument: boolean;
}

async function firstPiece(path: string): Promise<Buffer> {
  for await (const piece of unpackedPieces(path)) return piece;
  return Buffer.alloc(0);
}

/** The format that the user gave, or else the file's name, or else its first bytes. */
export async function detect(path: string, options: InferOptions): Promise<Detected> {
  const bytes = await firstPiece(path);
  // What matters here is ASCII, which UTF-16 of either byte order pads with zeros.
  const wide = isUtf16(textOptionsOf(options).encoding);
  const text = bytes.toString('latin1').replace(wide ? /^[\xfe\xff]+|\0/g : /^\xef\xbb\xbf/, '');
  const head = text
    .split(/\r\n?|\n/)
    .slice(options.skip)
    .join('\n')
    .trimStart();
  const extension = /\.(\w+)(?:\.gz)?$/i.exec(path)?.[1].toLowerCase() ?? '';
  const byContent = text.startsWith('PAR1') ? 'parquet' : /^(?:\{\s*["}]|\[\s*[{\]])/.test(head) ? 'json' : 'csv';
  const format = options.format ?? EXTENSIONS.get(extension) ?? byContent;
  // In a file that is called JSON lines, an unfinished first line is a fault.
  const goesOn = format === 'json' ? /^\{(?:[^\n]*[^\s}])?[ \t]*\n/ : /^\{[ \t]*\n/;
  return { format, isDocument: head.startsWith('[') || goesOn.test(head) };
}
