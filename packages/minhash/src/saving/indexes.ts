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
  const entries = [...index.entries()];
  const header: Header<Key> = {
    options: index.options,
    settings: entries[0]?.[1].settings,
    keys: entries.map(([key]) => key),
  };
  const rows = entries.map(([, sketch]) => sketch.minima);
  return seal('index', header, rows);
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
