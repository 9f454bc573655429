import { type Engine, SkepError, type Source } from '@skep/engine';
import { TIME_ZONE } from '@skep/engine/plan';
import type { ShippedStage } from '../job/shipped-stage.js';
import { quoteName } from '../sql/names.js';
import type { Target } from '../stage.js';
import { JOB_FILE } from './job-stages.js';
import { type Step, type TranslateOptions, Translator } from './translator.js';

export interface Job {
  readonly target: Target;
  /** The statements that stand for --hiveconf and --database. */
  readonly opening: readonly string[];
  readonly steps: readonly Step[];
  readonly stages: readonly ShippedStage[];
  /** The paths of ADD FILE, by base name. */
  readonly files: ReadonlyMap<string, string>;
}

export interface Scripts {
  /** They give the schemas of tables that the cluster has. Of their statements, it gets only SET, USE and ADD. */
  readonly init: readonly Source[];
  readonly main: readonly Source[];
}

/** Turns scripts into SQL for the cluster and the stages that it calls. The engine and its tables stay as they are. */
export async function translateJob(engine: Engine, { init, main }: Scripts, options: TranslateOptions): Promise<Job> {
  const translator = new Translator(engine, options);
  const settings = [...translator.settings].filter(([name]) => !name.startsWith('skep.') && name !== TIME_ZONE);
  const opening = settings.map(([name, value]) => {
    if (/[;\r\n]/.test(name + value))
      throw new SkepError(`The setting ${name} cannot hold a semicolon or a line break.`);
    return `SET ${name}=${value}`;
  });
  if (translator.database !== 'default') opening.push(`USE ${quoteName(translator.database)}`);
  for (const script of init) await translator.add(script, true);
  for (const script of main) await translator.add(script);
  const { steps, stages, files } = translator;
  if (files.has(JOB_FILE)) throw new SkepError(`An added file cannot be named ${JOB_FILE}, as the job itself is.`);
  return { target: options.target, opening, steps, stages: stages.shipped, files };
}
