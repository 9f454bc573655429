import { escapeControls, SkepError } from '@skep/engine';
import { restoreVariables } from '../late-values.js';
import type { Job } from '../translate/job.js';
import { JOB_FILE } from '../translate/job-stages.js';
import type { Step } from '../translate/translator.js';
import { DIALECTS } from './dialects.js';

export const FILES_FOLDER = 'files';

const BYLINE = '-- Made by skep';

export function isOurScript(text: string): boolean {
  return text.startsWith(BYLINE);
}

/** Where a statement is, and what became of it. */
export function describeStep({ at, treatment, lacking }: Step): string {
  const reason = lacking.length > 0 ? `, for ${lacking.join(', ')}` : '';
  return escapeControls(`${at.source.name}:${new SkepError('', at).line}: ${treatment}${reason}`);
}

/**
 * `location` is the URI at which the cluster finds the bundle's folder. `wrap` may put statements around those of a
 * step.
 */
export function printScript(job: Job, location: string, wrap = (step: Step, _index: number) => step.sql): string {
  const { name, preamble, timeZoneSetting } = DIALECTS[job.target];
  const files = [JOB_FILE, ...Array.from(job.files.keys(), (file) => `${FILES_FOLDER}/${encodeURIComponent(file)}`)];
  const lines = (statements: readonly string[]): string => statements.map((sql) => `${sql};\n`).join('');
  // These would end the statement, or start a string.
  const added = (file: string): string =>
    `ADD FILE ${`${location.replace(/\/$/, '')}/${file}`.replace(/[;' ]/g, (char) => `%${char.charCodeAt(0).toString(16)}`)}`;
  let script = `${BYLINE} for ${name}. Each TRANSFORM runs one stage of ${JOB_FILE}.\n`;
  script += lines([...preamble, ...files.map(added), ...job.opening]);
  let timeZone: string | undefined;
  for (const [index, step] of job.steps.entries()) {
    if (step.sql.length === 0) continue;
    if (step.timeZone !== timeZone) script += lines([`SET ${timeZoneSetting}=${step.timeZone}`]);
    const resets = /^reset\b/i.test(step.sql[0]);
    timeZone = resets ? undefined : step.timeZone;
    // Clients differ on what these mean in a comment.
    script += `\n-- ${describeStep(step).replace(/[;'"`$]/g, '_')}\n${lines([...wrap(step, index), ...(resets ? preamble : [])])}`;
  }
  return restoreVariables(script);
}
