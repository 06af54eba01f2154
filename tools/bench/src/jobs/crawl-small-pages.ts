import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { dataPath } from '../../../conformance/src/data.js';
import type { Score } from '../compare.js';
import { inScratchFolder } from '../scratch.js';
import { compareWithScrapy } from './crawl/scrapy.js';

/** The Csound manual: small pages, and two dead links for every three of them. */
export function run(): Promise<Score[]> {
  return inScratchFolder((folder) => {
    execFileSync('tar', ['-xzf', dataPath('sound-sites', 'csound-manual.tar.gz'), '-C', folder]);
    return compareWithScrapy(join(folder, 'csound-manual'), ['index.html']);
  });
}
