export { getJsonObject } from './get-json-object.js';
