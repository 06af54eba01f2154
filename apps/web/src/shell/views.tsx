import type { ComponentType, ReactNode } from 'react';
import { useStatus } from '../api/queries.js';
import type { Status } from '../api/request.js';
import type { IconName } from '../components/icon.js';
import { Empty, Heading, Loaded } from '../components/states.js';
import { addressOf } from '../navigation/address.js';
import { countGone } from '../text/selectors.js';
import { CategoriesView } from '../views/categories/view.js';
import { CrawlView } from '../views/crawl/view.js';
import { DocumentView } from '../views/document/view.js';
import { DuplicatesView } from '../views/duplicates/view.js';
import { FilesView } from '../views/files/view.js';
import { OverviewView } from '../views/overview/view.js';
import { PatternsView } from '../views/patterns/view.js';
import { ScrapeView } from '../views/scrape/view.js';
import { SearchView } from '../views/search/view.js';
import { SoundsView } from '../views/sounds/view.js';
import { TopicsView } from '../views/topics/view.js';

type View = { path: string; name: string; icon: IconName } & (
  | { Content: ComponentType }
  /** It needs documents, and is shown only once there are some. */
  | { Explorer: ComponentType<{ status: Status }> }
);

/** Those of the menu. */
export const VIEWS: readonly View[] = [
  { path: '', name: 'Overview', icon: 'overview', Explorer: OverviewView },
  { path: 'files', name: 'Files', icon: 'file', Content: FilesView },
  { path: 'crawl', name: 'Crawl', icon: 'crawl', Content: CrawlView },
  { path: 'search', name: 'Search', icon: 'search', Explorer: SearchView },
  { path: 'topics', name: 'Topics', icon: 'topics', Explorer: TopicsView },
  { path: 'scrape', name: 'Scrape', icon: 'table', Explorer: ScrapeView },
  { path: 'categories', name: 'Categories', icon: 'categories', Explorer: CategoriesView },
  { path: 'patterns', name: 'Patterns', icon: 'patterns', Explorer: PatternsView },
  { path: 'duplicates', name: 'Duplicates', icon: 'duplicates', Explorer: DuplicatesView },
  { path: 'sounds', name: 'Sounds', icon: 'sounds', Explorer: SoundsView },
];

const SUMMARIES: Record<string, string | undefined> = {
  Overview: 'Crawl a site or read files, then search, sort, compare and mine them.',
  Files: 'See what is in any file. Nothing is stored until you add it to the corpus.',
  Crawl: 'Fetch a site’s pages and files into the corpus, as its robots.txt allows.',
  Topics: 'See what the documents are about, without labelling any.',
  Scrape: 'Click the values that you want on one page, and get them from every page like it.',
  Categories: 'Label a few documents of each kind, and have the rest sorted to match.',
  Patterns: 'Find the phrases, and the tags around them, that tell two sets of pages apart.',
  Duplicates: 'Find documents that say nearly the same, and see what differs.',
  Sounds: 'The sound files that your pages link to, and the words around them.',
};

export function Screen({ path }: { path: string }): ReactNode {
  const view = VIEWS.find((each) => each.path === path);
  if (path === 'document') return <DocumentView />;
  if (!view) return <Heading title="No such page">Choose one from the menu.</Heading>;
  return (
    <>
      <Heading title={view.name}>{SUMMARIES[view.name]}</Heading>
      {'Content' in view ? <view.Content /> : <WithDocuments Explorer={view.Explorer} />}
    </>
  );
}

function WithDocuments({ Explorer }: { Explorer: ComponentType<{ status: Status }> }): ReactNode {
  const isEmpty = (status: Status): boolean => status.documents + countGone(status) === 0;
  return (
    <Loaded query={useStatus()}>
      {(status) => (isEmpty(status) ? <NoDocuments /> : <Explorer status={status} />)}
    </Loaded>
  );
}

function NoDocuments(): ReactNode {
  const advice = (
    <>
      Collect some here, or store a whole folder with <code>weblode add FOLDER</code>.
    </>
  );
  return (
    <Empty icon="overview" title="No documents yet" advice={advice}>
      <a className="button primary" href={addressOf('crawl')}>
        Crawl a site
      </a>
      <a className="button" href={addressOf('files')}>
        Add files
      </a>
    </Empty>
  );
}
