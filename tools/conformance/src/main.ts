import { runModules } from './run-modules.js';

await runModules(new URL('./sets/', import.meta.url), 'score');
