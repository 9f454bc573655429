export * from './types/hive-type.js';
