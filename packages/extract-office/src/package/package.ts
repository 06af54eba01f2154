import { posix } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import {
  createHolding,
  DEFAULT_LIMITS,
  ExtractError,
  type Limits,
  type Output,
  type Parse,
  type ParseContext,
} from '@weblode/extract-core';
import { type Chunks, joinChunks } from '@weblode/extract-core/binary';
import { type PrefixOf, readXml, type XmlHandler } from '@weblode/extract-core/xml';
import { openZip, type ZipArchive, type ZipEntry } from '@weblode/extract-core/zip';
import { tolerateDamage } from '../damage.js';
import { embedObject } from './embed-object.js';
import { type ElementReader, handlerFor, XmlNode } from './xml-tree.js';

const ZIP_FIRST_BYTE = 0x50;

type Reader = ElementReader | XmlHandler;

/** Damage to a `main` part fails the file. Damage to any other is a warning. */
export type Importance = 'main' | 'optional';

/** What a part is read with. */
interface Surroundings {
  readonly output: Output;
  readonly limits: Limits;
  readonly prefixOf: PrefixOf;
}

/** A document that is a ZIP archive of XML parts: Office Open XML, OpenDocument or EPUB. */
export class Package {
  readonly zip: ZipArchive;
  readonly output: Output;
  readonly limits: Limits;
  readonly prefixOf: PrefixOf;
  readonly #embedded = new Set<ZipEntry>();

  constructor(zip: ZipArchive, { output, limits, prefixOf }: Surroundings) {
    this.zip = zip;
    this.output = output;
    this.limits = limits;
    this.prefixOf = prefixOf;
  }

  /** @throws {ExtractError} `malformed` if there is no such part. */
  stream(name: string): AsyncIterable<Uint8Array> {
    const entry = this.zip.find(name);
    if (entry) return this.zip.stream(entry);
    throw new ExtractError('malformed', `The part ${name} is missing.`);
  }

  async bytes(name: string): Promise<Uint8Array> {
    return joinChunks(this.stream(name), this.limits);
  }

  /** Streams a part through a reader. */
  read(name: string, reader: Reader, importance?: Importance): Promise<void> {
    return this.attempt(importance, async () => readPart(this.stream(name), name, reader, this));
  }

  attempt(importance: Importance | undefined, read: () => Promise<void>): Promise<void> {
    return importance === 'main' ? read() : tolerateDamage(this.output, read);
  }

  /** The root element of a part: as much as could be read, and empty if `name` is undefined. */
  async tree(name: string | undefined, importance?: Importance): Promise<XmlNode> {
    const roots: XmlNode[] = [];
    const whole = (root: XmlNode): void => void roots.push(root);
    if (name) await this.read(name, { enter: () => ({ whole }) }, importance);
    return roots[0] ?? new XmlNode();
  }

  /** As `tree`, of a part that need not exist. */
  treeIfPresent(name: string): Promise<XmlNode> {
    return this.tree(this.ifPresent(name));
  }

  /** The name of the part that a URL reference in the part `from` points to. */
  resolve(from: string, reference: string = ''): string {
    const path = posix
      .resolve('/', posix.dirname(from), reference.replaceAll('\\', '/').split('#')[0])
      .slice(1);
    // Writers disagree on whether the names in the archive are percent-encoded.
    return this.ifPresent(path) ?? percentDecode(path);
  }

  /** Gives back the name of a part that need not exist, if it does. */
  ifPresent(name: string): string | undefined {
    return this.zip.find(name) && name;
  }

  /** Hands a part's bytes to `use`. A missing or damaged part is a warning. */
  withBytes(name: string, use: (bytes: Uint8Array) => Promise<void>): Promise<void> {
    return tolerateDamage(this.output, async (): Promise<void> => use(await this.bytes(name)));
  }

  /** Embeds a picture or other file, once however often it is used. */
  async embedFile(name: string): Promise<void> {
    if (!this.claim(name)) return;
    await this.output.embed({ content: this.stream(name), name: posix.basename(name) });
  }

  async embedObject(name: string): Promise<void> {
    if (!this.claim(name)) return;
    await this.withBytes(name, (bytes) => embedObject(this.output, bytes, posix.basename(name)));
  }

  /** Keeps a part from being embedded again. Undefined if it has been, or is missing. */
  claim(name: string): ZipEntry | undefined {
    const entry = this.zip.find(name);
    if (!entry || entry.isDirectory || this.#embedded.has(entry)) return undefined;
    this.#embedded.add(entry);
    return entry;
  }
}

/** Reads XML at the pace of the output. Bad markup is a warning, and an early end an error. */
export async function readPart(
  content: Chunks,
  name: string,
  reader: Reader,
  { output, limits, prefixOf }: Surroundings,
): Promise<void> {
  const handler = 'enter' in reader ? handlerFor(reader, createHolding(limits)) : reader;
  const { damage } = await readXml(content, handler, { prefixOf, drain: () => output.drain() });
  if (damage === 'truncated') throw new ExtractError(damage, `The XML of ${name} ends early.`);
  if (damage) output.warn(damage, `Read past bad markup in ${name}.`);
}

/** Makes the parser of a packaged format. A file that is cut short is read as far as it goes. */
export function packageParser(
  prefixOf: PrefixOf,
  read: (parts: Package, context: ParseContext) => Promise<void>,
): Parse {
  return async (source, output, context) => {
    const { limits, mime } = context;
    if (source.head[0] !== ZIP_FIRST_BYTE)
      throw new ExtractError('malformed', `The file is not a ZIP archive, as ${mime} must be.`);
    // A document's parts are not embedded files, so a low limit on those does not refuse it.
    const maxEntries = Math.max(limits.maxEntries, DEFAULT_LIMITS.maxEntries);
    const zip = await openZip(await source.seekable(), {
      limits: { ...limits, maxEntries },
      charge: (count) => output.charge(count),
    });
    const reading = (): Promise<void> =>
      read(new Package(zip, { output, limits, prefixOf }), context);
    if (!zip.isDamaged) return reading();
    await tolerateDamage(output, reading);
    throw new ExtractError('truncated', 'The file is cut short: the index at its end is missing.');
  };
}
