export { abs } from './abs.js';
export { addCount } from './add-count.js';
export { bround } from './bround.js';
export { round } from './round.js';
