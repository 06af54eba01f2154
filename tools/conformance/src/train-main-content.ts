import { writeFileSync } from 'node:fs';
import { saveModel } from '@weblode/html-tree/blocks';
import { readPages } from './sets/page-types/pages.js';
import { train } from './sets/page-types/train.js';

const FILE = new URL('../../../packages/html-tree/src/main-content/trained.json', import.meta.url);
const credit =
  'Trained on WCXB, the Web Content Extraction Benchmark, by Murrough Foley (CC BY 4.0): https://github.com/Murrough-Foley/web-content-extraction-benchmark';

const model = train(readPages().flatMap(({ lesson }) => lesson ?? []));
writeFileSync(FILE, `${JSON.stringify({ credit, ...saveModel(model) }, null, 2)}\n`);
