import { lazyParser, type Parser } from '@weblode/extract-core';
import { TAGGED_TYPES } from './audio/format.js';

const IMAGE_TYPES = ['jpeg', 'png', 'gif', 'tiff', 'bmp', 'webp'].map((kind) => `image/${kind}`);

/** The parsers of sound and image files. Each imports its code when the first file needs it. */
export const mediaParsers: readonly Parser[] = [
  lazyParser('audio', Object.keys(TAGGED_TYPES), () => import('./audio/parse.js')),
  lazyParser('au', ['audio/basic'], () => import('./audio/au.js')),
  lazyParser('midi', ['audio/midi'], () => import('./midi/parse.js')),
  lazyParser('image', IMAGE_TYPES, () => import('./image/parse.js')),
];
