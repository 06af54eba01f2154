import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { checkScraper, ScrapeError, type Scraper } from '@weblode/scrape';
import { decodeText } from '@weblode/text/charset';
import { CorpusError } from '../errors.js';

/** @throws {CorpusError} `malformed-file` or `newer-format`. */
export async function readRules(path: string): Promise<Scraper> {
  const { text } = decodeText(await readFile(path));
  try {
    return checkScraper(JSON.parse(text));
  } catch (cause) {
    const code =
      cause instanceof ScrapeError && cause.code === 'newer-format' ? cause.code : 'malformed-file';
    throw new CorpusError(code, `Cannot read the rules in ${path}: ${(cause as Error).message}`, {
      cause,
    });
  }
}

/** Replaces only a file that is empty or holds rules. */
export async function writeRules(path: string, scraper: Scraper): Promise<void> {
  const old = existsSync(path) ? decodeText(await readFile(path)).text : '';
  if (old.trim() !== '' && !old.includes('"layouts"')) {
    throw new CorpusError(
      'invalid-option',
      `${path} holds something other than rules, so it was left alone.`,
    );
  }
  await writeFile(path, `${JSON.stringify(scraper, null, 2)}\n`);
}
