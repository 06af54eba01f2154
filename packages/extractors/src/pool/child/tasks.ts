import { type Part, sizeOfPart } from '@weblode/extract-core';
import { detect, extract, extractParts, extractText, type StreamOptions } from '../../extract.js';
import type { Input } from '../../input.js';
import type { Job } from '../protocol.js';

type TaskFunction = (input: Input, options: object) => Promise<unknown> | AsyncGenerator<unknown>;

const BATCH_SIZE = 64 * 1024;
const OWN_TASKS = { extract, detect, extractText, extractParts: extractBatches };
const modules = new Map<string, Record<string, TaskFunction>>();

export async function loadTask(task: Job['task']): Promise<TaskFunction> {
  if (typeof task === 'string') return OWN_TASKS[task];
  // Even a module that is loaded costs more to import than a small file costs to read.
  const module = modules.get(task.module) ?? (await import(task.module));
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
