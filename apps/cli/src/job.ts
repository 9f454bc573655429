// What `skep bundle` puts in a job.mjs beside the user's modules.

export { runJob } from '@skep/cluster/job';
export { OWN_PACKAGES } from './load/own-packages.js';
