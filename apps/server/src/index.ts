export { ServerError, type ServerErrorCode } from './errors.js';
export { type Server, startServer } from './server.js';
export type { ServerOptions } from './settings.js';
