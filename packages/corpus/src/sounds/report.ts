import { type LinkReport, reportOnLinks, STUDY_2004 } from '@weblode/sound-links';
import type { Corpus } from '../corpus.js';
import { type Agreement, agreementOf } from './agreement.js';
import { type Discovery, discoveryOf } from './discovery.js';
import type { SoundOptions } from './filters.js';
import { listSounds } from './list.js';
import type { SoundRow, SoundState } from './sound.js';
import { tally } from './summary.js';

export interface SoundReport extends LinkReport {
  discovery: Discovery;
  /** Null until three files have been analysed. */
  agreement: Agreement | null;
  /** What came of fetching the files. Those that are `not-audio` are in no other table. */
  states: { state: SoundState; files: number }[];
  /** The figures of Knopke (2004), for comparison. */
  study2004: typeof STUDY_2004;
}

/** Describes the sound links of the selected pages, holding them all in memory. */
export async function reportSounds(
  corpus: Corpus,
  options: SoundOptions = {},
): Promise<SoundReport> {
  const rows: SoundRow[] = [];
  const states = new Map<string, SoundState>();
  for await (const row of listSounds(corpus, options)) {
    states.set(row.url, row.state);
    if (row.state !== 'not-audio') rows.push(row);
  }
  const pages = await corpus.store.documents.count({ where: options.where, not: options.not });
  return {
    ...reportOnLinks(rows, { pages }),
    discovery: await discoveryOf(corpus, rows, options),
    agreement: await agreementOf(corpus.store, rows),
    states: tally(states.values()).map(([state, files]) => ({ state, files })),
    study2004: STUDY_2004,
  };
}
