import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { OutFolder } from '@weblode/corpus/files';
import { createExtractorPool, ExtractError } from '@weblode/extractors';
import * as tika from '@weblode/server/tika';
import pMap from 'p-map';
import type { Context } from '../context.js';
import { isEarlierResult, listInputs, type NamedInput } from '../extraction/inputs.js';
import { codeOf, describe, UsageError } from '../failure.js';
import { counted } from '../terminal/text.js';
import { createEncoder } from './encoding.js';
import { HELP, parseTikaFlags, type TikaFlags, type Topic } from './flags.js';
import { bytesOf, digestsOf, extensionOf } from './outputs.js';

const TOPICS: Record<Topic, () => string[]> = {
  help: () => [HELP.trimEnd()],
  version: () => [tika.TIKA_VERSION],
  parsers: () => tika.outlineOf(tika.listParsers(false)),
  parserDetails: () => tika.outlineOf(tika.listParsers(true)),
  detectors: () => tika.outlineOf(tika.listDetectors()),
  types: tika.outlineOfMimeTypes,
};

export async function runTikaApp(given: string[], context: Context): Promise<void> {
  const flags = parseTikaFlags(given);
  const topic = given.length === 0 && process.stdin.isTTY ? 'help' : flags.topic;
  if (topic) return context.write(`${TOPICS[topic]().join('\n')}\n`);
  // Each refuses a bad flag before any file is read.
  createEncoder(flags.encoding);
  digestsOf(flags);
  const [from, to] = batchFoldersOf(flags, given);
  const concurrency = to ? consumersOf(flags) : 1;
  const operands = to ? [from] : flags.inputs.length > 0 ? flags.inputs : ['-'];
  const listed = await listInputs(operands, context);
  const inputs = listed.filter((input) => !to || !isEarlierResult(input, to));
  const sources = inputs.map(({ source }) => source);
  const folder = to && new OutFolder(to, extensionOf(flags), sources);
  await using pool = createExtractorPool({ size: concurrency });
  const shared = { pool, names: new tika.EntryNames(), signal: context.signal };

  async function read(input: NamedInput): Promise<void> {
    const pieces = bytesOf(input, flags, shared);
    try {
      if (folder) await folder.save(input.name, pieces);
      else for await (const piece of pieces) await context.write(piece);
    } catch (error) {
      // A system's error has a code too: a file to be hashed may be missing or closed to us.
      if (!(error instanceof ExtractError) && !/^E(?:NOENT|ACCES)$/.test(codeOf(error)))
        throw error;
      context.fail(`${input.source}: ${describe(error)}`);
    }
  }
  await pMap(inputs, read, { concurrency });
  if (to) context.note(`Read ${counted(inputs.length, 'file')} into ${to}.`);
}

/** A folder and a place for another, with no flag, also mean batch mode. */
function batchFoldersOf({ inputDir, outputDir, inputs }: TikaFlags, given: string[]): string[] {
  if ((inputDir ?? outputDir) !== undefined) {
    if (inputDir && outputDir && inputs.length === 0) return [inputDir, outputDir];
    throw new UsageError('Batch mode takes both -i and -o, and no other file.');
  }
  if (given.length !== 2 || inputs.length !== 2) return [];
  const [from, to] = inputs.map((path) => statSync(path, { throwIfNoEntry: false }));
  return from?.isDirectory() && !to?.isFile() ? inputs : [];
}

function consumersOf(flags: TikaFlags): number {
  const consumers = Number(flags.consumers ?? Math.min(availableParallelism(), 8));
  if (Number.isInteger(consumers) && consumers >= 1 && consumers <= 256) return consumers;
  throw new UsageError('-numConsumers takes a whole number from 1 to 256.');
}
