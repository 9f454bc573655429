import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const VENV = fileURLToPath(new URL('../../node_modules/.cache/spark', import.meta.url));
const PYTHON = join(VENV, 'bin', 'python');

/** Installs pyspark into a virtual environment of its own, once, and gives the environment that runs it on loopback. */
export function installSpark(): NodeJS.ProcessEnv & { SPARK_HOME: string } {
  if (!existsSync(join(VENV, 'bin', 'spark-sql'))) {
    console.error('Installing pyspark 4.1. It needs Python 3.10 and Java 17, or later ones.');
    execFileSync('python3', ['-m', 'venv', VENV], { stdio: ['ignore', 2, 2] });
    execFileSync(PYTHON, ['-m', 'pip', 'install', '--quiet', 'pyspark==4.1.*'], { stdio: ['ignore', 2, 2] });
  }
  const findHome = 'import importlib.util as u; print(u.find_spec("pyspark").submodule_search_locations[0])';
  return {
    ...process.env,
    SPARK_HOME: execFileSync(PYTHON, ['-c', findHome], { encoding: 'utf8' }).trim(),
    SPARK_LOCAL_IP: '127.0.0.1',
    SPARK_LOCAL_HOSTNAME: 'localhost',
    // Without it, a local-cluster cannot start its executors.
    SPARK_SCALA_VERSION: '2.13',
    PYSPARK_PYTHON: PYTHON,
  };
}
