import {
  A_LAW,
  type Encoding,
  float,
  MU_LAW,
  signed,
  UNSIGNED_BYTE,
  unsupported,
} from './encodings.js';
import { findChunk, type Layout, tagAt } from './layout.js';

const CODEC = { integer: 1, float: 3, aLaw: 6, muLaw: 7, extensible: 0xfffe };

/** RIFF, its big-endian twin RIFX, and RF64. */
export function waveLayout(view: DataView): Layout {
  const littleEndian = tagAt(view, 0) !== 'RIFX';
  const format = findChunk(view, 'fmt ', littleEndian).start;
  const field = (offset: number): number => view.getUint16(format + offset, littleEndian);
  const codec = field(0) === CODEC.extensible ? field(24) : field(0);
  const { start, end } = findChunk(view, 'data', littleEndian);
  return {
    encoding: encodingOf(codec, Math.ceil(field(14) / 8), littleEndian),
    channels: field(2),
    sampleRate: view.getUint32(format + 4, littleEndian),
    start,
    // A recorder that was stopped never wrote the length.
    end: end === start ? view.byteLength : end,
  };
}

function encodingOf(codec: number, bytes: number, littleEndian: boolean): Encoding {
  switch (codec) {
    case CODEC.integer:
      return bytes === 1 ? UNSIGNED_BYTE : signed(bytes, littleEndian);
    case CODEC.float:
      return float(bytes, littleEndian);
    case CODEC.aLaw:
      return A_LAW;
    case CODEC.muLaw:
      return MU_LAW;
    default:
      return unsupported(`WAVE codec ${codec}`);
  }
}
