import { tests } from '../../tools/config/vitest.js';

// The README has no examples to run.
export default tests({ test: { exclude: ['README.md', '**/node_modules/**'] } });
