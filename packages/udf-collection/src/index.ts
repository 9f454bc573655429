export { array } from './array.js';
export { explode } from './explode.js';
export { map } from './map.js';
export { namedStruct } from './named-struct.js';
export { posexplode } from './posexplode.js';
export { size } from './size.js';
export { struct } from './struct.js';
