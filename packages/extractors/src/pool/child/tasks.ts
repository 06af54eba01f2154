import { ExtractError, type Part, sizeOfPart } from '@weblode/extract-core';
import { importModule } from '#import-module';
import { detect, extract, extractParts, extractText, type StreamOptions } from '../../extract.js';
import type { Input } from '../../input.js';
import type { Job } from '../protocol.js';

type TaskFunction = (input: Input, options: object) => Promise<unknown> | AsyncGenerator<unknown>;
type Tasks = Record<string, TaskFunction>;

const BATCH_SIZE = 64 * 1024;
const OWN_TASKS = { extract, detect, extractText, extractParts: extractBatches };
const modules = new Map<string, Tasks>();

export async function loadTask(task: Job['task']): Promise<TaskFunction> {
  if (typeof task === 'string') return OWN_TASKS[task];
  // Even a module that is loaded costs more to import than a small file costs to read.
  const module = modules.get(task.module) ?? (await importModule<Tasks>(task.module));
  modules.set(task.module, module);
  return module[task.name];
}

/** The last batch is the result, so that a small file takes one message. */
async function* extractBatches(
  input: Input,
  options: StreamOptions,
): AsyncGenerator<Part[], Part[]> {
  const batch: Part[] = [];
  let size = 0;
  try {
    for await (const part of extractParts(input, options)) {
      batch.push(part);
      size += sizeOfPart(part);
      if (size < BATCH_SIZE) continue;
      size = 0;
      yield batch.splice(0);
    }
  } catch (error) {
    if (batch.length > 0) yield batch;
    throw error;
  }
  return batch;
}

export type Plugin = Pick<StreamOptions, 'parsers' | 'detectors'>;

/** Imports modules, and joins the `parsers` and `detectors` that they export. */
export async function loadPlugins(urls: readonly string[]): Promise<Plugin> {
  const plugins = await Promise.all(urls.map(loadPlugin));
  return {
    parsers: plugins.flatMap(({ parsers = [] }) => parsers),
    detectors: plugins.flatMap(({ detectors = [] }) => detectors),
  };
}

async function loadPlugin(url: string): Promise<Plugin> {
  const plugin = await importModule<Plugin>(url).catch((error: unknown) => {
    throw new ExtractError('invalid-argument', `The plugin ${url} cannot be loaded: ${error}`);
  });
  if (Array.isArray(plugin.parsers ?? plugin.detectors)) return plugin;
  const advice = 'must export an array named "parsers" or "detectors"';
  throw new ExtractError('invalid-argument', `The plugin ${url} ${advice}.`);
}
