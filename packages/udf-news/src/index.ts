export { titleCounts } from './title-counts.js';
export { titleStatistics } from './title-statistics.js';
