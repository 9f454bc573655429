export { packStages } from './job/shipped-stage.js';
export { markResult, readResults } from './spark/results.js';
export { sparkSql } from './spark/spark-sql.js';
export { describeStep, FILES_FOLDER, isOurScript, printScript } from './sql/print-script.js';
export { type Job, translateJob } from './translate/job.js';
export { JOB_FILE } from './translate/job-stages.js';
export type { TranslateOptions } from './translate/translator.js';
