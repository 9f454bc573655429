export { httpOrigin } from './http-origin.js';
export { requestPath } from './request-path.js';
export { urlOrigin } from './url-origin.js';
