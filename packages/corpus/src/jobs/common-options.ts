import {
  choice,
  flag,
  integer,
  local,
  milliseconds,
  type Option,
  repeated,
  text,
} from './options.js';

/** Spread into every job that picks documents. */
export const selection = {
  where: repeated(
    'SELECTOR',
    'Only documents that match label:NAME, category:NAME, url:GLOB, lang:CODE, mime:GLOB, word:WORD, words:MIN..MAX, since:TIME, topic:N, is:duplicate, is:junk, has:warnings or state:gone|any; repeat to narrow',
    100,
  ),
  not: repeated('SELECTOR', 'Leave out the documents that match; may repeat', 100),
};

export const wholePage: Option<boolean> = flag(
  'Read menus and footers too, and not only the main content',
);

export const paging = {
  limit: integer('N', 'The most items on the page (default: 50)', { max: 1000 }),
  offset: integer('N', 'How many items come before the page (default: 0)'),
};

export const label: Option<string> = {
  ...text('NAME', 'Label the documents'),
  expected: 'a name',
  read: (given) => (typeof given === 'string' && given.trim()) || undefined,
};

/** How to fetch, for every job that does. */
export const fetching = {
  delay: milliseconds('Rest between requests to a host (default: 500; 0 on loopback)', 0),
  perHost: integer('N', 'Requests at once to one host (default: 1)', { min: 1, max: 1000 }),
  concurrency: integer('N', 'Requests at once in all (default: 16)', { min: 1, max: 10_000 }),
  timeout: milliseconds('Time limit for a whole response (default: 30000)'),
  maxBytes: integer('N', 'Size limit for a response, unpacked (default: 32 MiB)', { min: 1 }),
  retries: integer('N', 'Further tries after a failure that may pass (default: 3)', { max: 100 }),
  userAgent: text('TEXT', 'The name to crawl under'),
  allowPrivate: local(flag("Reach any private address, and not only a private seed's own host")),
  refusePrivate: local(flag('Refuse private, loopback and link-local addresses, even for a seed')),
};

/** The form in which a document is given out. */
export const rendering = {
  to: choice(['text', 'markdown', 'xhtml'], 'The form of the text (default: text)'),
  main: flag('Keep only the article of a web page, without menus, footers and comments'),
};
