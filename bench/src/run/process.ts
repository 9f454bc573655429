import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Usage {
  readonly wallSeconds: number;
  readonly cpuSeconds: number;
  readonly peakBytes: number;
}

const GNU_TIME = process.platform === 'darwin' ? 'gtime' : 'time';

/** Runs Node in `folder`, from start to exit, with its standard output going to a file. */
export function timeNode(args: readonly string[], folder: string, outputFile: string): Usage {
  const usageFile = join(folder, 'usage');
  const output = openSync(outputFile, 'w');
  const started = performance.now();
  const { error, status, stderr } = spawnSync(
    GNU_TIME,
    ['-f', '%U %S %M', '-o', usageFile, process.execPath, ...args],
    {
      cwd: folder,
      // Spill files go to the same disk on both sides.
      env: { ...process.env, TMPDIR: folder },
      stdio: ['ignore', output, 'pipe'],
      encoding: 'utf8',
    },
  );
  const wallSeconds = (performance.now() - started) / 1000;
  closeSync(output);
  if (error) throw new Error(`Could not run GNU time, which measures CPU time and memory: ${error.message}`);
  if (status !== 0) throw new Error(`${args[0]} exited with ${status}:\n${stderr.trim()}`);
  const [user, system, kibibytes] = readFileSync(usageFile, 'utf8').split(' ').map(Number);
  return { wallSeconds, cpuSeconds: user + system, peakBytes: kibibytes * 1024 };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function medianUsage(runs: readonly Usage[]): Usage {
  return {
    wallSeconds: median(runs.map((run) => run.wallSeconds)),
    cpuSeconds: median(runs.map((run) => run.cpuSeconds)),
    peakBytes: median(runs.map((run) => run.peakBytes)),
  };
}
