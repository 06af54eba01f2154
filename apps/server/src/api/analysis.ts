import type { Services } from '../services.js';
import { analysisRoutes } from './analysis-route.js';
import * as schemas from './schemas/analysis.js';
import * as mining from './schemas/mining.js';
import { pageOf } from './schemas/shared.js';
import type { Api } from './typed.js';

export function miningRoutes(api: Api, { corpus }: Services): void {
  const route = analysisRoutes(api, corpus, 'Mining');
  route('/survey', {
    operation: 'survey',
    summary: 'Get an overview, with the patterns that mark out each label or section',
    body: schemas.surveyRequest,
    answer: schemas.survey,
  });
  route('/mine', {
    operation: 'mine',
    summary: 'Find the tags and phrases that tell two sets of pages apart',
    body: mining.mineRequest,
    answer: mining.mineReport,
  });
  route('/mine/cover', {
    operation: 'cover',
    summary: 'Build a short list of rules, and test it on pages kept back',
    body: mining.coverRequest,
    answer: mining.coverReport,
  });
  route('/filter', {
    operation: 'filter',
    summary: 'List the texts that a pattern matches',
    body: mining.filterRequest,
    answer: pageOf(mining.filterMatch),
  });
}

export function categoryRoutes(api: Api, { corpus }: Services): void {
  const route = analysisRoutes(api, corpus, 'Categories');
  route('/categorize', {
    operation: 'categorize',
    summary: 'Learn from the labels, and give every other document a category',
    body: schemas.categorizeRequest,
    answer: schemas.categorization,
  });
  route('/categorize/evaluate', {
    operation: 'evaluateCategories',
    summary: 'Cross-validate the labels',
    body: schemas.learnRequest,
    answer: schemas.evaluation,
  });
}

export function duplicateRoutes(api: Api, { corpus }: Services): void {
  const route = analysisRoutes(api, corpus, 'Duplicates');
  route('/dedupe', {
    operation: 'findDuplicates',
    summary: 'List groups of near-duplicates, the largest first',
    body: schemas.dedupeRequest,
    answer: pageOf(schemas.duplicateGroup),
  });
  route('/dedupe/pairs', {
    operation: 'findPairs',
    summary: 'List pairs of near-duplicates, the most similar first',
    body: schemas.dedupeRequest,
    answer: pageOf(schemas.duplicatePair),
  });
  route('/dedupe/passages', {
    operation: 'findPassages',
    summary: 'List the passages that documents share',
    body: schemas.passagesRequest,
    answer: pageOf(schemas.passage),
  });
}
