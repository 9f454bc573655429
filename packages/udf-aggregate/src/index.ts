export { collectList } from './collect-list.js';
export { collectSet } from './collect-set.js';
