import { type BitSketch, packedLength } from '../bits/bit-sketch.js';
import { resolveSettings } from '../settings.js';
import type { Sketch } from '../sketches/sketch.js';
import { seal, unseal } from './envelope.js';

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
