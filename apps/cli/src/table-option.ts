import { existsSync } from 'node:fs';
import { type Engine, SkepError } from '@skep/engine';

/** `--table NAME=PATH,OPTION=VALUE,...`. */
export interface TableOption {
  readonly name: string;
  readonly path: string;
  readonly options: Readonly<Record<string, string>>;
}

const OPTION = /,(?=[a-z]+=)/;

export function toTableOption([name, value]: readonly [string, string]): TableOption {
  const parts = value.split(OPTION);
  // A file's own name may look as if it held options.
  const length =
    Math.max(
      0,
      parts.findLastIndex((_, i) => existsSync(parts.slice(0, i + 1).join(','))),
    ) + 1;
  const options = parts.slice(length).map((part) => part.split(/=(.*)/s, 2));
  return { name, path: parts.slice(0, length).join(','), options: Object.fromEntries(options) };
}

export async function addTable(engine: Engine, { name, path, options }: TableOption): Promise<void> {
  try {
    await engine.addFile(name, path, options);
  } catch (error) {
    if (error instanceof SkepError && /\bthe option |\b(?:set|with) [a-z]+=/.test(error.message)) {
      error.message += ` Options follow the path: --table ${name}=${path},OPTION=VALUE`;
    }
    throw error;
  }
}
