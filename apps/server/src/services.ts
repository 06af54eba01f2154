import type { ExtractorPool } from '@weblode/extractors';
import type { Crawls } from './corpus/crawls.js';
import type { RemoteCorpus } from './corpus/remote-corpus.js';
import type { Credentials } from './safety/credentials.js';
import type { Settings } from './settings.js';
import type { Uploads } from './uploads/uploads.js';

/** What the routes of one server share. */
export interface Services {
  readonly settings: Settings;
  readonly credentials: Credentials;
  readonly pool: ExtractorPool;
  readonly uploads: Uploads;
  readonly corpus: RemoteCorpus;
  readonly crawls: Crawls;
}
