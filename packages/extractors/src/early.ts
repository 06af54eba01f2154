export { forkEarly } from './pool/fork-child.js';
