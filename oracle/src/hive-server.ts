import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { HiveSession } from './hive-client.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const sources = join(root, 'java');
const target = join(root, 'target');
const logPath = join(target, 'hive.log');
export const socketPath = join(target, 'hive.sock');

// Hive's serializer reaches into these by reflection.
const OPENED = [
  'lang',
  'lang.reflect',
  'math',
  'text',
  'io',
  'net',
  'nio',
  'time',
  'util',
  'util.concurrent',
  'util.concurrent.atomic',
  'util.regex',
];
const JVM_OPTIONS = [
  '-Xmx3g',
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:ReservedCodeCacheSize=256m',
  '-Duser.timezone=UTC',
  '-Duser.language=en',
  '-Duser.country=US',
  '-Dfile.encoding=UTF-8',
  ...OPENED.map((name) => `--add-opens=java.base/java.${name}=ALL-UNNAMED`),
];

/** Runs `work` while Hive listens on `socketPath`. An instance that is already there is used and left running. */
export async function withHive<T>(work: () => Promise<T>): Promise<T> {
  if (await isListening()) return work();
  const classpath = build();
  const home = mkdtempSync(join(tmpdir(), 'skep-oracle-'));
  const log = openSync(logPath, 'w');
  const args = [...JVM_OPTIONS, `-Djava.io.tmpdir=${home}`, '-cp', classpath, 'Server', socketPath];
  const java = spawn('java', args, { cwd: home, stdio: ['ignore', log, log] });
  const exited = once(java, 'exit');
  try {
    while (!(await isListening())) {
      if (java.exitCode !== null || java.signalCode !== null) throw new Error(`Hive did not start. See ${logPath}.`);
      await setTimeout(250);
    }
    return await work();
  } finally {
    java.kill('SIGKILL');
    await exited;
    rmSync(home, { recursive: true, force: true });
  }
}

async function isListening(): Promise<boolean> {
  try {
    (await HiveSession.open(socketPath)).close();
    return true;
  } catch {
    return false;
  }
}

/** Fetches Hive, compiles the server and returns the class path. */
function build(): string {
  requireTool('javac', /^javac 17\b/, 'JDK 17');
  requireTool('mvn', /Apache Maven/, 'Maven');
  console.error('Building and starting Hive. The first run downloads its jars.');
  const jarList = join(target, 'classpath.txt');
  const classes = join(target, 'classes');
  run('mvn', ['--batch-mode', '--quiet', 'dependency:build-classpath', `-Dmdep.outputFile=${jarList}`]);
  const jars = readFileSync(jarList, 'utf8')
    .split(delimiter)
    .filter((path) => path.endsWith('.jar'));
  const files = readdirSync(sources).filter((name) => name.endsWith('.java'));
  run('javac', ['-proc:none', '-cp', jars.join(delimiter), '-d', classes, ...files.map((name) => join(sources, name))]);
  return [classes, sources, ...jars].join(delimiter);
}

function requireTool(command: string, version: RegExp, name: string): void {
  if (version.test(spawnSync(command, ['-version'], { encoding: 'utf8' }).stdout ?? '')) return;
  throw new Error(`Running Hive needs ${name}. Install it and put its "${command}" first on the PATH.`);
}

function run(command: string, args: string[]): void {
  // Tools write to stderr, which leaves stdout to Hive's answers.
  execFileSync(command, args, { cwd: root, stdio: ['ignore', 2, 2] });
}
