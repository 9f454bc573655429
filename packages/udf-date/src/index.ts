export { datediff } from './datediff.js';
export { logTime } from './log-time.js';
