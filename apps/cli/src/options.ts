import { parseArgs } from 'node:util';
import { didYouMean, SkepError } from '@skep/engine';
import { FORMAT_NAMES, type FormatName, formatOfFile } from './output/format.js';
import { type TableOption, toTableOption } from './table-option.js';

/** The command line itself is wrong. */
export class UsageError extends SkepError {}

export type ScriptOption = { readonly sql: string } | { readonly file: string };

type Assignment = readonly [name: string, value: string];

const SUBCOMMANDS = ['bundle', 'check', 'functions', 'new'] as const;

/** For `skep bundle` and `--engine spark`. */
export interface ClusterOptions {
  readonly onSpark: boolean;
  readonly master?: string;
  readonly conf: readonly string[];
  readonly node?: string;
  readonly target?: string;
  readonly out?: string;
  readonly location?: string;
}

export interface Options {
  readonly subcommand: 'run' | (typeof SUBCOMMANDS)[number];
  /** The words that follow the subcommand. */
  readonly operands: readonly string[];
  /** From -e, -f and the operands of `check`, in the order given. */
  readonly scripts: readonly ScriptOption[];
  readonly initFiles: readonly string[];
  readonly modules: readonly string[];
  readonly variables: readonly Assignment[];
  readonly settings: readonly Assignment[];
  readonly tables: readonly TableOption[];
  readonly mounts: readonly Assignment[];
  readonly warehouse: string;
  readonly database?: string;
  readonly format?: FormatName;
  readonly output?: string;
  readonly cluster: ClusterOptions;
  readonly watch: boolean;
  readonly force: boolean;
  readonly silent: boolean;
  readonly verbose: boolean;
  readonly syntaxOnly: boolean;
  readonly help: boolean;
  readonly version: boolean;
}

interface Flag {
  readonly type: 'string' | 'boolean';
  readonly short?: string;
  /** The one subcommand that it makes sense for. */
  readonly only?: Options['subcommand'];
}

const FLAGS = {
  execute: { type: 'string', short: 'e' },
  file: { type: 'string', short: 'f' },
  init: { type: 'string', short: 'i' },
  udf: { type: 'string' },
  hivevar: { type: 'string' },
  define: { type: 'string', short: 'd' },
  hiveconf: { type: 'string' },
  database: { type: 'string' },
  warehouse: { type: 'string' },
  table: { type: 'string' },
  mount: { type: 'string' },
  format: { type: 'string', only: 'run' },
  output: { type: 'string', only: 'run' },
  threads: { type: 'string', only: 'run' },
  memory: { type: 'string', only: 'run' },
  watch: { type: 'boolean', only: 'run' },
  force: { type: 'boolean', only: 'run' },
  silent: { type: 'boolean', short: 'S' },
  verbose: { type: 'boolean', short: 'v', only: 'run' },
  syntax: { type: 'boolean', only: 'check' },
  engine: { type: 'string', only: 'run' },
  master: { type: 'string', only: 'run' },
  conf: { type: 'string', only: 'run' },
  node: { type: 'string' },
  target: { type: 'string', only: 'bundle' },
  out: { type: 'string', only: 'bundle' },
  location: { type: 'string', only: 'bundle' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const satisfies Record<string, Flag>;

interface Argument {
  readonly name: keyof typeof FLAGS | 'operand';
  readonly written: string;
  readonly value: string;
}

/** The subcommands that run no script take only these. */
const TAKEN_BY: Partial<Record<Options['subcommand'], readonly Argument['name'][]>> = {
  functions: ['udf', 'warehouse', 'database', 'help', 'version'],
  new: ['help', 'version'],
};

/** Hive takes its long options with one dash too, and -H for help. */
function respell(arg: string): string {
  if (arg === '-H') return '--help';
  return arg.startsWith('-') && Object.hasOwn(FLAGS, arg.slice(1)) ? `-${arg}` : arg;
}

function readArguments(args: readonly string[]): Argument[] {
  // Strict mode would refuse SQL that begins with a `--` comment.
  const { tokens } = parseArgs({ args: args.map(respell), options: FLAGS, strict: false, tokens: true });
  return tokens.flatMap((token): Argument[] => {
    if (token.kind === 'option-terminator') return [];
    if (token.kind === 'positional') return [{ name: 'operand', written: token.value, value: token.value }];
    const { rawName: written, value } = token;
    if (!Object.hasOwn(FLAGS, token.name)) {
      const known = Object.keys(FLAGS).map((name) => `--${name}`);
      throw new UsageError(`Unknown option ${written}.${didYouMean(written, known) || ' See skep --help.'}`);
    }
    const name = token.name as keyof typeof FLAGS;
    if (FLAGS[name].type === 'boolean') {
      if (value !== undefined) throw new UsageError(`${written} takes no value.`);
    } else if (value === undefined || /^--?[a-z]+$/i.test(value) || (value === '' && name !== 'execute')) {
      throw new UsageError(`${written} needs a value.`);
    }
    return [{ name, written, value: value ?? '' }];
  });
}

function toAssignment({ written, value }: Argument): Assignment {
  const equals = value.indexOf('=');
  if (equals < 1) throw new UsageError(`${written} takes NAME=VALUE, but was given "${value}".`);
  return [value.slice(0, equals), value.slice(equals + 1)];
}

function toFormat(name: string | undefined): FormatName | undefined {
  const format = FORMAT_NAMES.find((known) => known === name);
  if (name === undefined || format) return format;
  throw new UsageError(`Unknown format "${name}". Choose from ${FORMAT_NAMES.join(', ')}.`);
}

function checkBelongs({ name, written }: Argument, subcommand: Options['subcommand']): void {
  if (name === 'operand') {
    if (subcommand !== 'run') return;
    const hint = didYouMean(written, SUBCOMMANDS) || ' Run a script with -f FILE, or SQL with -e SQL.';
    throw new UsageError(`Unexpected argument "${written}".${hint}`);
  }
  if (TAKEN_BY[subcommand]?.includes(name) === false)
    throw new UsageError(`${written} does not go with skep ${subcommand}.`);
  const { only = subcommand }: Flag = FLAGS[name];
  if (only === subcommand) return;
  throw new UsageError(`${written} ${only === 'run' ? `does not go with skep ${subcommand}` : `is for skep ${only}`}.`);
}

function toClusterOptions(values: (name: Argument['name']) => string[], bundles: boolean): ClusterOptions {
  const last = (name: Argument['name']): string | undefined => values(name).at(-1);
  const engine = last('engine') ?? 'local';
  if (engine !== 'local' && engine !== 'spark')
    throw new UsageError(`Unknown engine "${engine}". Choose local or spark.`);
  const onSpark = engine === 'spark';
  const strays = onSpark ? (['watch', 'force', 'threads'] as const) : (['master', 'conf', 'node'] as const);
  const stray = bundles ? undefined : strays.find((name) => values(name).length > 0);
  if (stray) throw new UsageError(`--${stray} ${onSpark ? 'does not go with' : 'is for'} --engine spark.`);
  const [master, node, target, out, location] = (['master', 'node', 'target', 'out', 'location'] as const).map(last);
  return { onSpark, master, conf: values('conf'), node, target, out, location };
}

export function parseOptions(args: readonly string[]): Options {
  const all = readArguments(args[0] === 'help' ? ['--help'] : args);
  const firstOperand = all.find(({ name }) => name === 'operand');
  const subcommand = SUBCOMMANDS.find((name) => name === firstOperand?.value) ?? 'run';
  const given = all.filter((argument) => subcommand === 'run' || argument !== firstOperand);
  for (const argument of given) checkBelongs(argument, subcommand);

  const named = (...names: Argument['name'][]): Argument[] => given.filter(({ name }) => names.includes(name));
  const values = (name: Argument['name']): string[] => named(name).map(({ value }) => value);
  const has = (name: Argument['name']): boolean => named(name).length > 0;
  const output = values('output').at(-1);
  return {
    subcommand,
    operands: values('operand'),
    scripts: named('execute', 'file', 'operand').map(({ name, value }) =>
      name === 'execute' ? { sql: value } : { file: value },
    ),
    initFiles: values('init'),
    modules: values('udf'),
    variables: named('hivevar', 'define').map(toAssignment),
    settings: [
      ...named('hiveconf').map(toAssignment),
      ...named('threads', 'memory').map(({ name, value }): Assignment => [`skep.${name}`, value]),
    ],
    tables: named('table').map(toAssignment).map(toTableOption),
    mounts: named('mount').map(toAssignment),
    warehouse: values('warehouse').at(-1) ?? 'skep-warehouse',
    database: values('database').at(-1),
    format: toFormat(values('format').at(-1)) ?? (output === undefined ? undefined : formatOfFile(output)),
    output,
    cluster: toClusterOptions(values, subcommand === 'bundle'),
    watch: has('watch'),
    force: has('force'),
    silent: has('silent'),
    verbose: has('verbose'),
    syntaxOnly: has('syntax'),
    help: has('help'),
    version: has('version'),
  };
}
