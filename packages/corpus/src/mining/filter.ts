import {
  createFilter,
  findTemplates,
  type PathMatch,
  type ReadingOptions,
} from '@weblode/association-paths';
import type { Tree } from '@weblode/html-tree';
import type { Corpus, TaskOptions, Where } from '../corpus.js';
import { readSelected } from '../selection.js';
import { type PageChoice, treePartOf } from './stored-pages.js';

export interface FilterOptions extends Where, ReadingOptions, PageChoice, TaskOptions {
  /** The most words between one phrase and the next. Default 10; may be `Infinity`. */
  gap?: number;
  /** Passes over what recurs on many of the selected pages. This reads them twice. */
  hideTemplates?: boolean;
  /** A selector for the pages whose matches are wanted. Templates are still those of all the selected. */
  only?: string;
}

export interface FilterMatch extends PathMatch {
  id: string;
  label: string | null;
}

/**
 * Every text that a pattern matches, page by page, without building an index. Given the options
 * that `mine` had, it finds exactly what `mine` counted.
 *
 * @param pattern One pattern, or several with ` | ` between them.
 * @throws {AssociationPathError} `invalid-pattern` or `invalid-option`.
 */
export async function* filter(
  corpus: Corpus,
  pattern: string,
  options: FilterOptions = {},
): AsyncGenerator<FilterMatch> {
  const { where = [], only } = options;
  const wanted = { ...options, where: only === undefined ? where : [...where, only] };
  const part = treePartOf(options);
  // Made before any reading, so that a bad pattern fails at once.
  let matchesOf = createFilter(pattern, options);
  if (options.hideTemplates) {
    async function* trees(): AsyncGenerator<Tree> {
      for await (const page of readSelected(corpus, options, [part])) yield page[part];
    }
    const templates = await findTemplates(trees(), options);
    matchesOf = createFilter(pattern, { ...options, templates });
  }
  for await (const { id, label, [part]: tree } of readSelected(
    corpus,
    wanted,
    [part],
    'Filtering',
  )) {
    for (const match of matchesOf(tree)) yield { id, ...match, label };
  }
}
