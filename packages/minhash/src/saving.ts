// Everything saved has one layout, little-endian: the bytes "WLMH", a 32-bit format version, the
// 32-bit length of a JSON header, that header in UTF-8, and 32-bit words to the end.

import { type BitSketch, packedLength } from './bits/bit-sketch.js';
import { MinHashError } from './errors.js';
import { LshIndex, type LshKey } from './lsh/lsh-index.js';
import type { LshOptions } from './lsh/plan.js';
import { resolveSettings, type SketchSettings } from './settings.js';
import type { Sketch } from './sketches/sketch.js';

const MAGIC = 0x484d_4c57;
const FORMAT_VERSION = 1;
const HEADER_AT = 12;

type Kind = 'sketch' | 'bit-sketch' | 'index';

function seal(kind: Kind, header: object, rows: Iterable<Uint32Array>, words: number): Uint8Array {
  const json = new TextEncoder().encode(JSON.stringify({ kind, ...header }));
  let at = HEADER_AT + json.length;
  const bytes = new Uint8Array(at + 4 * words);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, MAGIC, true);
  view.setUint32(4, FORMAT_VERSION, true);
  view.setUint32(8, json.length, true);
  bytes.set(json, HEADER_AT);
  for (const row of rows) {
    for (let i = 0; i < row.length; i++, at += 4) view.setUint32(at, row[i], true);
  }
  return bytes;
}

/** `read` gets the header unchecked; whatever it throws is reported as damage. */
function unseal<Header, Result>(
  kind: Kind,
  bytes: Uint8Array,
  read: (header: Header, takeWords: (count: number) => Uint32Array) => Result,
): Result {
  const isLongEnough = ArrayBuffer.isView(bytes) && bytes.length >= HEADER_AT;
  const view = isLongEnough ? new DataView(bytes.buffer, bytes.byteOffset, bytes.length) : null;
  if (view?.getUint32(0, true) !== MAGIC) {
    throw new MinHashError('malformed', 'Expected a Uint8Array saved by @weblode/minhash.');
  }
  const version = view.getUint32(4, true);
  if (version > FORMAT_VERSION) {
    const message = `This was saved in format ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade @weblode/minhash.`;
    throw new MinHashError('newer-format', message);
  }
  let at = HEADER_AT + view.getUint32(8, true);
  const takeWords = (count: number): Uint32Array => {
    if (at + 4 * count > bytes.length) throw new Error('they are cut short');
    const words = new Uint32Array(count);
    for (let i = 0; i < count; i++, at += 4) words[i] = view.getUint32(at, true);
    return words;
  };
  try {
    const header = JSON.parse(new TextDecoder().decode(bytes.subarray(HEADER_AT, at)));
    if (header.kind !== kind) throw new Error(`their kind is ${header.kind}`);
    const result = read(header, takeWords);
    if (at !== bytes.length) throw new Error('their length is wrong');
    return result;
  } catch (cause) {
    const message = `These bytes are not a whole saved ${kind}: ${(cause as Error).message}`;
    throw new MinHashError('malformed', message, { cause });
  }
}

/** Writes a sketch or a b-bit sketch to bytes, with its settings and a format version. */
export function saveSketch(sketch: Sketch | BitSketch): Uint8Array {
  const { settings } = sketch;
  return 'packed' in sketch
    ? seal('bit-sketch', { settings, bits: sketch.bits }, [sketch.packed], sketch.packed.length)
    : seal('sketch', { settings }, [sketch.minima], sketch.minima.length);
}

/** @throws {MinHashError} `malformed`, or `newer-format` if a later release saved it. */
export function loadSketch(bytes: Uint8Array): Sketch {
  return unseal('sketch', bytes, (header: Pick<Sketch, 'settings'>, takeWords) => {
    const settings = resolveSettings(header.settings);
    return { settings, minima: takeWords(settings.hashes) };
  });
}

/** @throws {MinHashError} `malformed`, or `newer-format` if a later release saved it. */
export function loadBitSketch(bytes: Uint8Array): BitSketch {
  return unseal('bit-sketch', bytes, (header: Omit<BitSketch, 'packed'>, takeWords) => {
    const settings = resolveSettings(header.settings);
    const { bits } = header;
    return { settings, bits, packed: takeWords(packedLength(settings.hashes, bits)) };
  });
}

interface IndexHeader<Key> {
  readonly options: LshOptions;
  readonly settings?: SketchSettings;
  readonly keys: readonly Key[];
}

/** Writes an index's options, keys and sketches. Bands are not saved: loading derives them again. */
export function saveIndex<Key extends LshKey>(index: LshIndex<Key>): Uint8Array {
  const keys: Key[] = [];
  let settings: SketchSettings | undefined;
  for (const [key, sketch] of index.entries()) {
    keys.push(key);
    settings = sketch.settings;
  }
  const header: IndexHeader<Key> = { options: index.options, settings, keys };
  return seal('index', header, rowsOf(index), keys.length * (settings?.hashes ?? 0));
}

/** One at a time, since each is a copy. */
function* rowsOf(index: LshIndex<LshKey>): Generator<Uint32Array> {
  for (const [, { minima }] of index.entries()) yield minima;
}

/** @throws {MinHashError} `malformed`, or `newer-format` if a later release saved it. */
export function loadIndex<Key extends LshKey = string>(bytes: Uint8Array): LshIndex<Key> {
  return unseal('index', bytes, (header: IndexHeader<Key>, takeWords) => {
    const index = new LshIndex<Key>(header.options);
    const settings = resolveSettings(header.settings ?? {});
    for (const key of header.keys) index.add(key, { settings, minima: takeWords(settings.hashes) });
    return index;
  });
}
