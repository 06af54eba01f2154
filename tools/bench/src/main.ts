import { runModules } from '../../conformance/src/run-modules.js';

await runModules(new URL('./jobs/', import.meta.url), 'run');
