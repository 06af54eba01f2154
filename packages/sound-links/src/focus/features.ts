import { splitName } from '../links/describe.js';
import { isPlaylist, percentDecode } from '../links/formats.js';
import type { Candidate } from './crawl-shapes.js';
import { type Goal, termsOf } from './goals.js';
import type { Feature } from './regression.js';

/** Before anything is known, about one page in twenty is expected to yield. */
const BASE_LOG_ODDS = -3;
const MOST_TERMS = 24;
const MOST_FOLDERS = 4;
const FEED_TYPE = /(?:rss|atom)\+xml/;
const FEED_PATH =
  /\.(?:rss|atom)$|\/(?:feed|rss2?|atom|podcast)[\w-]*\.xml$|\/(?:feed|rss2?|atom)\/?$/i;

/** All that is known of a link before it is followed. */
export function featuresOf(candidate: Candidate, goal: Goal, parentYield: number): Feature[] {
  const { anchor = '', before = '', after = '', type = '' } = candidate.trail.link ?? {};
  const url = new URL(candidate.url);
  const features = [
    { name: 'base', value: 1, prior: BASE_LOG_ODDS },
    { name: 'parent yield', value: parentYield, prior: 1 },
    // This weight learns what the link's siblings have yielded.
    { name: `from ${candidate.referrer}`, value: 1, prior: 0 },
    ...placeFeatures(url),
    ...wordFeatures('path', termsOf(percentDecode(url.pathname + url.search), splitName), goal, 1),
    ...wordFeatures('anchor', termsOf(anchor), goal, 1),
    ...wordFeatures('around', termsOf(`${before} ${after}`), goal, 0.7),
  ];
  if (FEED_TYPE.test(type) || FEED_PATH.test(url.pathname) || isPlaylist(url.href, type)) {
    features.push({ name: `listing ${url.host}`, value: 2, prior: goal.listingPrior / 2 });
  }
  return features;
}

/** Sites keep like pages in one folder and give them like addresses. */
function placeFeatures({ host, pathname, searchParams }: URL): Feature[] {
  const segments = pathname.replace(/\d+/g, '0').split('/').slice(1);
  const folders = segments.slice(0, -1).slice(0, MOST_FOLDERS);
  const shape = pathname.replace(/\d+/g, '0').replace(/\p{L}[\p{L}_%-]*/gu, 'a');
  return [
    `host ${host}`,
    `shape ${host}${shape}?${[...searchParams.keys()]}`,
    ...folders.map((_, i) => `folder ${host}/${folders.slice(0, i + 1).join('/')}`),
  ].map((name) => ({ name, value: 1, prior: 0 }));
}

/** A field has the same say however many words it has. */
function wordFeatures(field: string, terms: string[], { prior }: Goal, say: number): Feature[] {
  const distinct = [...new Set(terms)].slice(0, MOST_TERMS);
  const value = say / Math.sqrt(distinct.length);
  return distinct.map((term) => ({ name: `${field} ${term}`, value, prior: prior.get(term) ?? 0 }));
}
