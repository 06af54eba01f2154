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

/** AIFF and AIFF-C. */
export function aiffLayout(view: DataView): Layout {
  const common = findChunk(view, 'COMM', false).start;
  const codec = tagAt(view, 8) === 'AIFC' ? tagAt(view, common + 18) : 'NONE';
  const { start, end } = findChunk(view, 'SSND', false);
  return {
    encoding: encodingOf(codec.toLowerCase(), Math.ceil(view.getUint16(common + 6) / 8)),
    channels: view.getUint16(common),
    sampleRate: extendedFloatAt(view, common + 8),
    start: start + 8 + view.getUint32(start),
    end: end === start ? view.byteLength : end,
  };
}

/** An 80-bit IEEE 754 number. The first half of its mantissa is enough for a sample rate. */
function extendedFloatAt(view: DataView, offset: number): number {
  return view.getUint32(offset + 2) * 2 ** (view.getUint16(offset) - 16383 - 31);
}

function encodingOf(codec: string, bytes: number): Encoding {
  switch (codec) {
    case 'none':
    case 'twos':
    case 'in24':
    case 'in32':
      return signed(bytes, false);
    case 'sowt':
      return signed(bytes, true);
    case 'raw ':
      return UNSIGNED_BYTE;
    case 'fl32':
      return float(4, false);
    case 'fl64':
      return float(8, false);
    case 'alaw':
      return A_LAW;
    case 'ulaw':
      return MU_LAW;
    default:
      return unsupported(`AIFF-C codec "${codec}"`);
  }
}
