export { type Credentials, requireSecrets } from './secrets.js';
