/** Copied row for row, in an order that satisfies their foreign keys. */
export const COPIED_TABLES = [
  'documents',
  'contents',
  'pieces',
  'site_templates',
  'sketches',
  'topic_runs',
  'topic_members',
  'scrapers',
  'scraped_pages',
  'sound_links',
  'sound_files',
  'crawl_urls',
  'crawl_hosts',
  'crawl_queues',
  'crawl_notes',
  'jobs',
] as const;

export type CopiedTable = (typeof COPIED_TABLES)[number];

/** Every other table. A test fails if a migration adds one that neither list has. */
export const UNCOPIED_TABLES = [
  // The target has its own, and they are the same, since one release has opened both.
  'weblode_settings',
  // No worker is crawling into the copy.
  'crawl_runs',
  // The indexes are built anew from `pieces`.
  'search_index',
  'search_texts',
  'search_vectors',
  'search_entries',
  'search_segments',
  'search_blocks',
] as const;

/** The columns whose values the database assigns. */
export const GENERATED_KEYS = { documents: 'key', crawl_urls: 'serial' } as const;
