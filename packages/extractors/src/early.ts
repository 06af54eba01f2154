export { expectManyFiles, forkEarly } from './pool/fork-child.js';
