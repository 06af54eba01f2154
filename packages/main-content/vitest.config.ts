import { tests } from '../../tools/config/vitest.js';

export default tests();
