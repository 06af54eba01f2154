import { describe } from 'vitest';
import { CHROMIUM } from './browser.js';

// One file, so that they all share one browser.
describe.skipIf(!CHROMIUM)('pages', () => import('./pages.js'));
describe.skipIf(!CHROMIUM)('auto', () => import('./auto.js'));
describe.skipIf(!CHROMIUM)("the crawl's rules", () => import('./rules.js'));
describe.skipIf(!CHROMIUM)('failures', () => import('./failures.js'));
