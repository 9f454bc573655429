import { writeFileSync } from 'node:fs';

const STANDARD_OUTPUT = 1;
const BLOCK_LENGTH = 1 << 16;

let block = '';

/** How every child process that gets its rows as objects prints them. Call `flushRows` after the last. */
export function printRow(row: object): void {
  block += `${Object.values(row)
    .map((value) => value ?? 'NULL')
    .join('\t')}\n`;
  if (block.length >= BLOCK_LENGTH) flushRows();
}

export function flushRows(): void {
  writeFileSync(STANDARD_OUTPUT, block);
  block = '';
}
