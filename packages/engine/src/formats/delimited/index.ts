export { describeMisfit } from '../faults.js';
export { decodeChunk, lineDecoder } from './decode.js';
export { lineEncoder } from './encode.js';
export { fieldParser } from './field-parser.js';
