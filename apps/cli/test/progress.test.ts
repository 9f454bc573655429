import { expect, it } from 'vitest';
import { describeProgress } from '../src/progress.js';
import { printed, sandbox, udfModule } from './sandbox.js';
import { terminal } from './terminal.js';

it('tells of bytes, speed and the time left', () => {
  expect(describeProgress({ bytes: 250e6, totalBytes: 1e9, rows: 3e6 }, 2)).toBe(
    '[#####---------------] 250.0 MB of 1.0 GB, 1.5M rows/s, 6 s left',
  );
});

it('promises no time when the size is not known', () => {
  expect(describeProgress({ bytes: 5000, totalBytes: 0, rows: 80 }, 2)).toBe('5.0 kB, 40 rows/s');
});

it('draws a bar for long work on a terminal, and nothing in a pipe', async () => {
  const wait = "if (x === 'first') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600); return x;";
  const box = sandbox({ 'slow.ts': udfModule('slow', wait), 't.csv': `x\nfirst\n${'a\n'.repeat(1_000_000)}` });
  const args = ['--udf', 'slow.ts', '--table', 't=t.csv', '-e', 'select max(slow(x)) from t'];
  const onTerminal = terminal(box, args);
  expect(await onTerminal.until('1 row in')).toMatch(/^\[[#-]{20}\] .* of 2\.0 MB, .* rows\/s, \d+ \w+ left/);
  expect(onTerminal.raw()).toContain('\r\x1b[K+---');
  expect(box.skep(...args)).toEqual(printed('first\n'));
});
