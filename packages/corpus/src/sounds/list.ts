import { setImmediate as nextTurn } from 'node:timers/promises';
import { describeLink, nameOfUrl, type SoundFormat } from '@weblode/sound-links';
import {
  findSoundFiles,
  readSoundLinks,
  type SoundFileRecord,
  type StoredSoundLink,
} from '@weblode/store/sounds';
import type { Corpus } from '../corpus.js';
import { requireMatch } from '../selection.js';
import { type Revealed, revealedLinks, revealedUrls } from './revealed.js';
import { filterOf, type SoundFile, type SoundOptions, type SoundRow } from './sound.js';

/** A link that has not been tokenised, with its file. */
export interface LinkedFile {
  link: StoredSoundLink;
  file: SoundFile;
}

/**
 * One row for each sound link, in the order that the pages were stored. Links that only their
 * response showed to be audio come last.
 *
 * @throws {CorpusError} `invalid-option`, or `nothing-selected` if `where` picks no page.
 */
export async function* listSounds(
  corpus: Corpus,
  options: SoundOptions = {},
): AsyncGenerator<SoundRow> {
  for await (const linked of linkedFiles(corpus, options)) yield rowOf(linked);
}

/** One row for each file, with the first of its links that has a text. It holds them all in memory. */
export async function* listSoundFiles(
  corpus: Corpus,
  options: SoundOptions = {},
): AsyncGenerator<SoundRow & { links: number }> {
  for (const links of (await linksByFile(corpus, options)).values()) yield fileRowOf(links);
}

export function fileRowOf(links: readonly LinkedFile[]): SoundRow & { links: number } {
  const first = links.find(({ link }) => link.anchor !== '') ?? links[0];
  return { ...rowOf(first), links: links.length };
}

export async function* linkedFiles(
  corpus: Corpus,
  options: SoundOptions,
): AsyncGenerator<LinkedFile> {
  const { store } = corpus;
  const { where, not, signal, onProgress } = options;
  const isWanted = filterOf(options);
  await requireMatch(corpus, { where, not });
  const revealed = await revealedUrls(store);
  let done = 0;
  for (const batches of [
    readSoundLinks(store, { where, not }),
    revealedLinks(store, revealed, { where, not }),
  ]) {
    for await (const links of batches) {
      signal?.throwIfAborted();
      const urls = links.map(({ url }) => url);
      const records = await findSoundFiles(store, urls);
      for (const link of links) {
        const file = fileOf(link, revealed.get(link.url), records.get(link.url));
        if (isWanted(file)) yield { link, file };
      }
      done += links.length;
      onProgress?.({ phase: 'Reading sound links', done });
      // SQLite answers without a turn of the event loop, which would keep Ctrl-C waiting.
      await nextTurn();
    }
  }
}

/** The links to each file, by its URL. Files found not to be audio are left out. */
export async function linksByFile(
  corpus: Corpus,
  options: SoundOptions,
): Promise<Map<string, LinkedFile[]>> {
  const files = new Map<string, LinkedFile[]>();
  for await (const linked of linkedFiles(corpus, options)) {
    if (linked.file.state === 'not-audio') continue;
    const links = files.get(linked.file.url);
    if (links) links.push(linked);
    else files.set(linked.file.url, [linked]);
  }
  return files;
}

export function rowOf({ link, file }: LinkedFile): SoundRow {
  const { url, format, ...facts } = file;
  return {
    url,
    format,
    page: link.page,
    ...describeLink(link, link),
    nameText: nameOfUrl(url),
    anchorText: link.anchor,
    beforeText: link.before,
    afterText: link.after,
    ...facts,
  };
}

function fileOf(link: StoredSoundLink, revealed?: Revealed, record?: SoundFileRecord): SoundFile {
  const { state = 'not-fetched', detail = null, tags = {} } = record ?? {};
  const { duration = null, sampleRate = null, channels = null } = record ?? {};
  const format = state === 'not-audio' ? null : (record?.format ?? revealed?.format ?? link.format);
  const size = record?.size ?? revealed?.size ?? null;
  const { url } = link;
  return { url, format, state, detail, size, duration, sampleRate, channels, tags } as SoundFile;
}

export interface SoundSummary {
  links: number;
  /** Distinct URLs. */
  files: number;
  pagesWithSound: number;
  /** Commonest first. Null stands for not known. */
  formats: { format: SoundFormat | null; files: number }[];
}

/** The first figures of the report, without the cost of reading any words. */
export async function summarizeSounds(
  corpus: Corpus,
  options: SoundOptions = {},
): Promise<SoundSummary> {
  const files = new Map<string, SoundFormat | null>();
  const pages = new Set<string>();
  let links = 0;
  for await (const { link, file } of linkedFiles(corpus, options)) {
    if (file.state === 'not-audio') continue;
    files.set(file.url, file.format);
    pages.add(link.page);
    links++;
  }
  const formats = tally(files.values()).map(([format, count]) => ({ format, files: count }));
  return { links, files: files.size, pagesWithSound: pages.size, formats };
}

/** Each value with its count, commonest first. */
export function tally<Value>(values: Iterable<Value>): [Value, number][] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}
