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
import { digestsOf, extensionOf, openJob, outputOf } from './outputs.js';

const TOPICS: Record<Topic, () => string[]> = {
  help: () => [HELP.trimEnd()],
  version: () => [tika.TIKA_VERSION],
  parsers: () => tika.outlineOf(tika.listParsers(false)),
  parserDetails: () => tika.outlineOf(tika.listParsers(true)),
  detectors: () => tika.outlineOf(tika.listDetectors()),
  types: tika.outlineOfMimeTypes,
};

type Save = (input: NamedInput, pieces: AsyncIterable<Uint8Array>) => Promise<void>;

interface Plan {
  readonly inputs: NamedInput[];
  readonly consumers: number;
  readonly save: Save;
}

export async function runTikaApp(given: string[], context: Context): Promise<void> {
  const flags = parseTikaFlags(given);
  const topic = given.length === 0 && process.stdin.isTTY ? 'help' : flags.topic;
  if (topic) return context.write(`${TOPICS[topic]().join('\n')}\n`);
  // Each refuses a bad flag before any file is read.
  createEncoder(flags.encoding);
  digestsOf(flags);
  const folders = batchFoldersOf(flags, given);
  const plan = await (folders ? planBatch(folders, flags, context) : planPrinting(flags, context));
  await carryOut(plan, flags, context);
  if (folders) context.note(`Read ${counted(plan.inputs.length, 'file')} into ${folders[1]}.`);
}

async function carryOut(
  { inputs, consumers, save }: Plan,
  flags: TikaFlags,
  context: Context,
): Promise<void> {
  const pool = createExtractorPool({ size: consumers });
  const names = new tika.EntryNames();
  async function* bytesOf(input: NamedInput): AsyncGenerator<Uint8Array> {
    using job = await openJob(input, flags, pool, context.signal);
    const encode = createEncoder(flags.encoding);
    for await (const piece of outputOf(job, flags, names)) yield encode(piece);
  }
  const read = (input: NamedInput): Promise<void> =>
    save(input, bytesOf(input)).catch((error: unknown): void => {
      // A system's error has a code too: a file to be hashed may be missing or closed to us.
      if (!(error instanceof ExtractError) && !/^E(?:NOENT|ACCES)$/.test(codeOf(error)))
        throw error;
      context.fail(`${input.source}: ${describe(error)}`);
    });
  await pMap(inputs, read, { concurrency: consumers }).finally(() => pool.close());
}

/** A folder and a place for another, with no flag, also mean batch mode. */
function batchFoldersOf(
  { inputDir, outputDir, inputs }: TikaFlags,
  given: string[],
): string[] | null {
  if ((inputDir ?? outputDir) !== undefined) {
    if (inputDir && outputDir && inputs.length === 0) return [inputDir, outputDir];
    throw new UsageError('Batch mode takes both -i and -o, and no other file.');
  }
  if (given.length !== 2 || inputs.length !== 2) return null;
  const [from, to] = inputs.map((path) => statSync(path, { throwIfNoEntry: false }));
  return from?.isDirectory() && !to?.isFile() ? inputs : null;
}

async function planPrinting(flags: TikaFlags, context: Context): Promise<Plan> {
  const inputs = await listInputs(flags.inputs.length > 0 ? flags.inputs : ['-'], context);
  const save: Save = async (_, pieces) => {
    for await (const piece of pieces) await context.write(piece);
  };
  return { inputs, consumers: 1, save };
}

async function planBatch([from, to]: string[], flags: TikaFlags, context: Context): Promise<Plan> {
  const consumers = Number(flags.consumers ?? Math.min(availableParallelism(), 8));
  if (!Number.isInteger(consumers) || consumers < 1 || consumers > 256) {
    throw new UsageError('-numConsumers takes a whole number from 1 to 256.');
  }
  const inputs = (await listInputs([from], context)).filter((input) => !isEarlierResult(input, to));
  const folder = new OutFolder(
    to,
    extensionOf(flags),
    inputs.map(({ source }) => source),
  );
  return { inputs, consumers, save: (input, pieces) => folder.save(input.name, pieces) };
}
