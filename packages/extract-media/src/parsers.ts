import { lazyParser, type Parser } from '@weblode/extract-core';
import { TAGGED_TYPES } from './audio/types.js';

const IMAGE_TYPES = ['jpeg', 'png', 'gif', 'tiff', 'bmp', 'webp'].map((kind) => `image/${kind}`);

/** The parsers of sound and image files. Each imports its code when the first file needs it. */
export const mediaParsers: readonly Parser[] = [
  lazyParser(
    'audio',
    Object.keys(TAGGED_TYPES),
    async () => (await import('./audio/parse.js')).parseAudio,
  ),
  lazyParser('au', ['audio/basic'], async () => (await import('./audio/au.js')).parseAu),
  lazyParser('midi', ['audio/midi'], async () => (await import('./midi/parse.js')).parseMidi),
  lazyParser('image', IMAGE_TYPES, async () => (await import('./image/parse.js')).parseImage),
];
