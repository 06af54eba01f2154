import { extract } from '../extract.js';

export interface ExtractorPool {
  extract: typeof extract;
  close(): Promise<void>;
}

export function createExtractorPool(_options: { size?: number } = {}): ExtractorPool {
  return { extract, close: async (): Promise<void> => {} };
}
