import type { Parser } from '@weblode/extract-core';
import { binaryParsers } from './binary/index.js';

export const officeParsers: readonly Parser[] = [...binaryParsers];
