import type { Parser } from '@weblode/extract-core';
import { officeParsers } from '@weblode/extract-office';

/** The parsers of every family. Each loads its code when the first file needs it. */
export const familyParsers: readonly Parser[] = [...officeParsers];
