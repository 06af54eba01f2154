import { LshIndex, type LshKey } from '../lsh/lsh-index.js';
import type { LshOptions } from '../lsh/plan.js';
import { resolveSettings, type SketchSettings } from '../settings.js';
import { seal, unseal } from './envelope.js';

interface Header<Key> {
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
  const header: Header<Key> = { options: index.options, settings, keys };
  return seal('index', header, rowsOf(index), keys.length * (settings?.hashes ?? 0));
}

/** One at a time, since each is a copy. */
function* rowsOf(index: LshIndex<LshKey>): Generator<Uint32Array> {
  for (const [, { minima }] of index.entries()) yield minima;
}

/** @throws {MinHashError} `malformed`, or `newer-format` if a later release saved it. */
export function loadIndex<Key extends LshKey = string>(bytes: Uint8Array): LshIndex<Key> {
  return unseal('index', bytes, (header: Header<Key>, takeWords) => {
    const index = new LshIndex<Key>(header.options);
    const settings = resolveSettings(header.settings ?? {});
    for (const key of header.keys) index.add(key, { settings, minima: takeWords(settings.hashes) });
    return index;
  });
}
