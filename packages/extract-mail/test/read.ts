import { readDocument } from '@weblode/extract-core';
import { mailParsers } from '../src/index.js';

export const read = (content, options = {}) =>
  readDocument({ content }, { parsers: mailParsers, language: false, ...options });
export const wordsOf = ({ text }) => text.replace(/\s+/g, ' ').trim();
export const attachmentsOf = ({ embedded }) =>
  embedded.map((inner) => [inner.metadata.resourceName, wordsOf(inner)]);
