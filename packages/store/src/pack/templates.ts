// The CPU work of sites' templates, on pages as they are stored. It needs no database.

import {
  findBoilerplate,
  learnTemplate,
  mayHoldTemplate,
  type Template,
} from '@weblode/main-content';
import { bodyOf, listsIn, type StoredPiece } from './body.js';
import { compress } from './compression.js';

/** It survives `structuredClone`, as does what comes of it. */
export interface TemplateJob {
  /** @internal */
  readonly pages: readonly { pieces: readonly StoredPiece[]; isTrimmed?: boolean }[];
  /** @internal Without one, the job is to learn it. */
  readonly template?: Template;
}

/** Null if the template cannot touch the page. `derived` replaces its last piece's, if that changes. */
export type Fit = { derived?: Uint8Array } | null;

/** Does a job of `documents.fitTemplates`. */
export function doTemplateJob(job: TemplateJob): unknown {
  const { pages, template } = job;
  if (!template) return learnTemplate(pages.map(({ pieces }) => bodyOf(pieces)('tree')));
  return pages.map(({ pieces, isTrimmed }): Fit => {
    const body = bodyOf(pieces);
    if (!isTrimmed && !mayHoldTemplate(body('mainText'), template)) return null;
    const boilerplate = findBoilerplate(body('tree'), body('text'), template);
    // A page of a site is one section, whose derived lists are in its last piece.
    const lists = listsIn(pieces[pieces.length - 1].derived);
    if (JSON.stringify(lists.boilerplate ?? []) === JSON.stringify(boilerplate)) return {};
    return { derived: compress(JSON.stringify({ ...lists, boilerplate })) };
  });
}
