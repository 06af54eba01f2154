import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatDocument, readDocument } from '@weblode/extract-core';
import { pdfParsers } from '@weblode/extract-pdf';
import { npmPeer } from '../../../bench/src/peers.js';
import { dataPath } from '../data.js';
import type { Score } from '../score.js';
import { type Cell, scoreHeadings, scoreTables } from './pdf-structure/f1.js';

interface Sample {
  file: string;
  content: Buffer;
  tables?: Cell[][];
  headings?: string[];
}

type Convert = (content: Buffer) => string | Promise<string>;

export async function score(): Promise<Score[]> {
  const samples = readSamples();
  const [tables, headings] = await measure(samples, async (content) =>
    formatDocument(await readDocument({ content }, { parsers: pdfParsers }), 'markdown'),
  );
  const ours = [
    { ...tables, atLeast: 0.9 },
    { ...headings, atLeast: 0.88 },
  ];
  let peer: Convert;
  try {
    peer = loadInspector();
  } catch (error) {
    return [...ours, { name: 'peers that ran', value: 0, details: [(error as Error).message] }];
  }
  const theirs = await measure(samples, peer);
  return [...ours, ...theirs.map(({ name, value }) => ({ name: `pdf-inspector: ${name}`, value }))];
}

function loadInspector(): Convert {
  const folder = npmPeer('pdf-inspector', ['@firecrawl/pdf-inspector@1.25.2']);
  const { processPdf } = createRequire(join(folder, 'index.js'))('@firecrawl/pdf-inspector');
  return (content: Buffer): string => processPdf(content).markdown ?? '';
}

/** The mean F1 of the files with tables, and of those with headings. */
async function measure(samples: readonly Sample[], convert: Convert): Promise<Score[]> {
  const found = { tables: [] as number[], headings: [] as number[] };
  for (const { content, tables, headings = [] } of samples) {
    const markdown = (await convert(content)).replace(/^```[\s\S]*?^```/gm, '');
    if (tables) found.tables.push(scoreTables(markdown, tables));
    else found.headings.push(scoreHeadings(markdown, headings));
  }
  return Object.entries(found).map(([kind, scores]) => ({
    name: `${kind} of ${scores.length} untagged PDFs, F1`,
    value: scores.reduce((sum, one) => sum + one, 0) / scores.length,
  }));
}

function readSamples(): Sample[] {
  const folder = mkdtempSync(join(tmpdir(), 'pdf-structure-'));
  try {
    execFileSync('tar', ['xJf', dataPath('pdf-structure', 'all.tar.xz'), '-C', folder]);
    const lines = readFileSync(join(folder, 'truth.jsonl'), 'utf8').trim().split('\n');
    return lines
      .map((line) => JSON.parse(line) as Sample)
      .map((sample) => ({ ...sample, content: readFileSync(join(folder, sample.file)) }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
