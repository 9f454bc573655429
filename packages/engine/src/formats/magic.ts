import { SkepError } from '../errors.js';
import { fileHead } from './open-file.js';

interface BinaryKind {
  readonly magic: RegExp;
  readonly what: string;
  readonly mend: string;
}

const EXPORT = 'Export the data as Parquet or text.';

/** Text could begin with some of these words, but not with the control characters after them. */
const BINARY_KINDS: readonly BinaryKind[] = [
  {
    magic: /^(?:PK\cC\cD|\xd0\xcf\cQ\xe0)/,
    what: 'a spreadsheet or a zip archive',
    mend: 'Save it as CSV, or unpack it.',
  },
  { magic: /^ORC.*[^\cA-\cC\t\r\n -\xff]/s, what: 'an ORC file', mend: EXPORT },
  { magic: /^Obj\cA..avro\./s, what: 'an Avro file', mend: EXPORT },
  { magic: /^SEQ\cF/, what: 'a SequenceFile', mend: EXPORT },
  { magic: /^PAR1\cU/, what: 'a Parquet file', mend: 'Read it STORED AS PARQUET, or with the option format=parquet.' },
];

/** Throws if a file that is to be read as text is of some other format. */
export function refuseBinary(path: string): void {
  const head = fileHead(path, 16);
  const kind = BINARY_KINDS.find(({ magic }) => magic.test(head));
  if (kind) throw new SkepError(`${path} is ${kind.what}, and not text. ${kind.mend}`);
}
