import { detectSource } from '../detection/detect.js';
import { essenceOf, mayHoldText, UNKNOWN_TYPE, unreadFormat } from '../detection/media-types.js';
import { ExtractError } from '../errors.js';
import { findParser } from '../formats/parsers.js';
import { resolveLimits } from '../limits.js';
import type { EmbeddedResource } from '../parser.js';
import type { Resource, Source } from '../resource.js';
import { Budget } from './budget.js';
import { DocumentOutput, type Place, type Sink } from './document-output.js';
import { Draft } from './draft.js';
import { checkOptions, type ReadOptions } from './options.js';
import { openSource } from './sources.js';

/** One pass over a file and everything nested in it, under one budget. */
export class Reading {
  readonly options: ReadOptions;
  readonly budget: Budget;
  readonly noteUses = new Map<string, number>();
  #unnamedFiles = 0;

  constructor(options: ReadOptions) {
    checkOptions(options);
    this.options = options;
    this.budget = new Budget(resolveLimits(options.limits), options.signal);
  }

  /** Reads the outermost file into the sink that `open` makes once the type is known. */
  async read(resource: Resource, open: (draft: Draft) => Sink): Promise<void> {
    const { budget, options } = this;
    let mime = options.mime ? essenceOf(options.mime) : null;
    try {
      await budget.supervise(async (): Promise<void> => {
        const source = await openSource(resource, budget.limits, (n): void => budget.countRead(n));
        mime ??= await detectSource(source, options.detectors);
        const draft = new Draft(mime);
        draft.set('resourceName', source.name);
        const place = { sink: open(draft), draft, depth: 0, path: '' };
        await this.#parse(source, place);
        draft.set('Content-Length', source.size || null);
        place.sink.close();
      });
    } catch (error) {
      if (error instanceof ExtractError) error.mime ??= mime;
      throw error;
    }
  }

  async embed(resource: EmbeddedResource, parent: Place): Promise<void> {
    if (this.options.embedded === 'skip') return;
    const depth = this.#descend(parent);
    const name = resource.name || `embedded-${++this.#unnamedFiles}`;
    const path = `${parent.path}/${name}`;
    const draft = new Draft(UNKNOWN_TYPE);
    for (const [key, value] of Object.entries(resource.metadata ?? {})) draft.set(key, value);
    draft.set('resourceName', name);
    draft.set('X-TIKA:embedded_resource_path', path);
    draft.set('X-TIKA:embedded_depth', depth);
    let sink: Sink | undefined;
    try {
      const source = await openSource(resource, this.budget.limits);
      if (this.options.embedded === 'keep' && depth === 1) draft.content = await source.bytes();
      draft.mime = await detectSource(source, this.options.detectors);
      sink = parent.sink.embed(draft);
      await this.#parse(source, { sink, draft, depth, path });
      draft.set('Content-Length', source.size);
    } catch (error) {
      const { code, message } = this.#tolerate(error, draft.mime);
      draft.warn(code, message);
      // Archives are full of files that hold no text; that is no fault of the archive.
      if (code !== 'unsupported-type' || mayHoldText(draft.mime)) {
        parent.draft.warn(code, `${name}: ${message}`);
      }
    }
    (sink ?? parent.sink.embed(draft)).close();
    await new DocumentOutput(this, parent).drain();
  }

  async inline(resource: Resource & { readonly type: string }, parent: Place): Promise<void> {
    const place = { ...parent, depth: this.#descend(parent) };
    const draft = new Draft(essenceOf(resource.type));
    try {
      await this.#parse(await openSource(resource, this.budget.limits), place, draft);
    } catch (error) {
      const { code, message } = this.#tolerate(error, draft.mime);
      parent.draft.warn(code, `${resource.name ?? 'A part'}: ${message}`);
    }
  }

  #descend(parent: Place): number {
    this.budget.countEntry();
    if (parent.depth >= this.budget.limits.maxDepth) this.budget.exceed('maxDepth');
    return parent.depth + 1;
  }

  async #parse(source: Source, place: Place, draft: Draft = place.draft): Promise<void> {
    const { mime } = draft;
    const { parsers, password, ocr = false, signal, contentOnly, main } = this.options;
    const parser = findParser(mime, parsers);
    if (!parser) throw unreadFormat(mime);
    draft.set('X-TIKA:Parsed-By', parser.name);
    const output = new DocumentOutput(this, place, draft);
    const textOnly = contentOnly && !main && draft === place.draft && place.sink.keepsOnlyText;
    const { limits } = this.budget;
    try {
      await parser.parse(source, output, { mime, password, ocr, signal, textOnly, limits });
    } catch (error) {
      this.budget.check();
      throw source.head.length === 0 ? emptyFile(mime) : asExtractError(error, mime);
    } finally {
      output.closeOpenElements();
    }
    this.budget.check();
  }

  /** Gives back an inner file's own fault, and throws what must stop the whole reading. */
  #tolerate(error: unknown, mime: string): ExtractError {
    this.budget.check();
    const fault = asExtractError(error, mime);
    if (fault.code === 'limit-exceeded' || fault.code === 'missing-dependency') {
      this.budget.fail(fault);
    }
    return fault;
  }
}

function asExtractError(cause: unknown, mime: string): ExtractError {
  if (cause instanceof ExtractError) return cause;
  const detail = cause instanceof Error ? cause.message : String(cause);
  return new ExtractError('malformed', `The file is not valid ${mime}: ${detail}`, { cause });
}

function emptyFile(mime: string): ExtractError {
  return new ExtractError('truncated', `The file is empty, so it cannot be read as ${mime}.`);
}
