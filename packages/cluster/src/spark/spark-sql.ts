import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { SkepError } from '@skep/engine';
import { findFailure } from '../job/failure.js';

export interface SparkOptions {
  readonly master?: string;
  /** Each as `name=value`. */
  readonly conf: readonly string[];
  /** Hears all that Spark logs. */
  readonly onLog?: (line: string) => void;
}

const NO_NODE = /bash: (?:line \d+: )?(.+): (?:command not found|No such file or directory)/;
/** How Spark words the reason why a statement failed, as opposed to its logs and stack traces. */
const REASON =
  /^(?:\[[A-Z_.]+\] |Error in query|Exception in thread|Job aborted|(?:[a-z]\w*\.)+\w*(?:Exception|Error)\b)/;
const KEPT_LINES = 5000;

function failureOf(log: readonly string[], status: string): SkepError {
  const text = log.join('\n');
  const ours = findFailure(text);
  if (ours !== undefined) return new SkepError(`A task failed on Spark.\n${ours}`);
  const node = NO_NODE.exec(text)?.[1];
  if (node !== undefined && text.includes('status 127'))
    return new SkepError(
      `Spark's workers cannot run "${node}". Install Node 20 or later there, or ship it and give --node.`,
    );
  const reason = log.findLast((line) => REASON.test(line)) ?? log.slice(-5).join('\n');
  return new SkepError(`spark-sql failed (${status}). Add -v to see its log.\n${reason}`);
}

/** Runs a script file, and gives the lines that it prints. Breaking off ends Spark. */
export async function* sparkSql(scriptPath: string, { master, conf, onLog }: SparkOptions): AsyncGenerator<string> {
  const home = process.env.SPARK_HOME;
  const command = home ? join(home, 'bin', 'spark-sql') : 'spark-sql';
  const args = [...(master ? ['--master', master] : []), ...conf.flatMap((item) => ['--conf', item]), '-f', scriptPath];
  const spark = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  await once(spark, 'spawn').catch((cause: NodeJS.ErrnoException) => {
    const problem = cause.code === 'ENOENT' ? 'Cannot find' : 'Cannot start';
    const advice = home ? 'Point SPARK_HOME at' : 'Put it on the PATH, or point SPARK_HOME at';
    throw new SkepError(`${problem} ${command}. ${advice} the folder in which Spark is installed.`, undefined, {
      cause,
    });
  });
  const closed = once(spark, 'close');
  const log: string[] = [];
  createInterface({ input: spark.stderr }).on('line', (line) => {
    onLog?.(line);
    if (!/^\s+at /.test(line) && log.push(line) > 2 * KEPT_LINES) log.splice(0, KEPT_LINES);
  });
  // Otherwise the job would go on, with nobody to see it.
  const stop = (): boolean => spark.kill();
  process.on('SIGTERM', stop).on('SIGINT', stop);
  try {
    yield* createInterface({ input: spark.stdout, crlfDelay: Number.POSITIVE_INFINITY });
    const [code, signal] = await closed;
    if (code !== 0) throw failureOf(log, signal ?? `status ${code}`);
  } finally {
    process.off('SIGTERM', stop).off('SIGINT', stop);
    spark.stdout.resume();
    stop();
    await closed;
  }
}
