import { markdownTable } from '../command.js';
import { megabytes } from '../size.js';
import type { Result } from './measure.js';
import type { Usage } from './process.js';

const HEADER = ['case', 'input', 'skep wall', 'CPU', 'peak', 'rival wall', 'CPU', 'peak', 'ratio', 'target', 'met'];

export function seconds(value: number): string {
  return `${value.toFixed(value < 1 ? 3 : 2)} s`;
}

function inputCell({ inputBytes, inputObjects }: Result): string {
  if (inputObjects !== undefined) return `${inputObjects.toLocaleString('en')} objects`;
  return inputBytes === 0 ? '' : megabytes(inputBytes);
}

function usageCells(usage: Usage | undefined): string[] {
  return usage
    ? [seconds(usage.wallSeconds), `${usage.cpuSeconds.toFixed(2)} s`, megabytes(usage.peakBytes)]
    : ['', '', ''];
}

function verdictCells({ skep, rival, target }: Result): string[] {
  const met = (holds: boolean): string => (holds ? 'yes' : '**no**');
  if (target?.kind === 'memory') return ['', `peak < ${megabytes(target.bytes)}`, met(skep.peakBytes < target.bytes)];
  if (rival === undefined) return ['', '', ''];
  if (target?.kind === 'start') {
    const times = skep.wallSeconds / rival.wallSeconds;
    return [`${times.toFixed(2)}× the time of \`node -e 0\``, `≤ ${target.times}×`, met(times <= target.times)];
  }
  const times = rival.wallSeconds / skep.wallSeconds;
  const verdict = target?.kind === 'speed' ? [`≥ ${target.times}×`, met(times >= target.times)] : ['', ''];
  return [`${times.toFixed(2)}× DuckDB's speed`, ...verdict];
}

function growthRows(results: readonly Result[]): string[][] {
  return results.flatMap((small) => {
    const [, name] = /^(.*)-1x$/.exec(small.name) ?? [];
    const large = results.find((result) => result.name === `${name}-10x`);
    if (large === undefined) return [];
    const growth = (side: 'skep' | 'rival'): string =>
      `${(Number(large[side]?.wallSeconds) / Number(small[side]?.wallSeconds)).toFixed(1)}×`;
    return [[name, growth('skep'), growth('rival')]];
  });
}

export function resultTables(results: readonly Result[]): string[] {
  const rows = results.map((result) => [
    result.name,
    inputCell(result),
    ...usageCells(result.skep),
    ...usageCells(result.rival),
    ...verdictCells(result),
  ]);
  const growth = growthRows(results);
  const growthTable = markdownTable(['with 10× the input', "skep's time", "DuckDB's time"], growth);
  return [markdownTable(HEADER, rows), ...(growth.length === 0 ? [] : [growthTable])];
}
