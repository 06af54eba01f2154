import type { ComponentType } from 'react';
import type { IconName } from '../components/icon.js';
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

interface View {
  path: string;
  Content: ComponentType;
  /** Its entry in the menu, if it has one. */
  menu?: { name: string; icon: IconName };
}

export const VIEWS: readonly View[] = [
  { path: '', Content: OverviewView, menu: { name: 'Overview', icon: 'overview' } },
  { path: 'files', Content: FilesView, menu: { name: 'Files', icon: 'file' } },
  { path: 'crawl', Content: CrawlView, menu: { name: 'Crawl', icon: 'crawl' } },
  { path: 'search', Content: SearchView, menu: { name: 'Search', icon: 'search' } },
  { path: 'topics', Content: TopicsView, menu: { name: 'Topics', icon: 'topics' } },
  { path: 'scrape', Content: ScrapeView, menu: { name: 'Scrape', icon: 'table' } },
  { path: 'categories', Content: CategoriesView, menu: { name: 'Categories', icon: 'categories' } },
  { path: 'patterns', Content: PatternsView, menu: { name: 'Patterns', icon: 'patterns' } },
  { path: 'duplicates', Content: DuplicatesView, menu: { name: 'Duplicates', icon: 'duplicates' } },
  { path: 'sounds', Content: SoundsView, menu: { name: 'Sounds', icon: 'sounds' } },
  { path: 'document', Content: DocumentView },
];
