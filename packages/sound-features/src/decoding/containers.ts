import { SoundFeaturesError } from '../errors.js';
import {
  A_LAW,
  type Encoding,
  float,
  MU_LAW,
  signed,
  UNSIGNED_BYTE,
  unsupported,
} from './encodings.js';

/** Where a file keeps its interleaved samples. `end` may lie past the end of the file. */
export interface Layout {
  readonly encoding: Encoding;
  readonly channels: number;
  readonly sampleRate: number;
  readonly start: number;
  readonly end: number;
}

/** @throws {SoundFeaturesError} `unsupported-encoding` or `malformed`. */
export function layoutOf(view: DataView): Layout {
  const signature = view.byteLength < 12 ? '' : tagAt(view, 0) + tagAt(view, 8);
  try {
    if (/^(?:RIFF|RIFX|RF64)WAVE/.test(signature)) return waveLayout(view);
    if (/^FORMAIF[FC]/.test(signature)) return aiffLayout(view);
    if (signature.startsWith('.snd')) return auLayout(view);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new SoundFeaturesError('malformed', 'The sound file ends in the middle of its headers.', {
      cause,
    });
  }
  throw new SoundFeaturesError('unsupported-encoding', 'The file is not WAV, AIFF or AU.');
}

function tagAt(view: DataView, offset: number): string {
  return String.fromCharCode(...[0, 1, 2, 3].map((i) => view.getUint8(offset + i)));
}

/** Finds a chunk's content in a RIFF or IFF file, which differ only in their byte order. */
function findChunk(
  view: DataView,
  tag: string,
  littleEndian: boolean,
): { start: number; end: number } {
  for (let start = 20; start <= view.byteLength; ) {
    const size = view.getUint32(start - 4, littleEndian);
    if (tagAt(view, start - 8) === tag) return { start, end: start + size };
    start += size + (size % 2) + 8;
  }
  throw new SoundFeaturesError('malformed', `The sound file has no "${tag}" chunk.`);
}

const CODEC = { integer: 1, float: 3, aLaw: 6, muLaw: 7, extensible: 0xfffe };

/** RIFF, its big-endian twin RIFX, and RF64. */
function waveLayout(view: DataView): Layout {
  const littleEndian = tagAt(view, 0) !== 'RIFX';
  const format = findChunk(view, 'fmt ', littleEndian).start;
  const field = (offset: number): number => view.getUint16(format + offset, littleEndian);
  const codec = field(0) === CODEC.extensible ? field(24) : field(0);
  const { start, end } = findChunk(view, 'data', littleEndian);
  return {
    encoding: waveEncoding(codec, Math.ceil(field(14) / 8), littleEndian),
    channels: field(2),
    sampleRate: view.getUint32(format + 4, littleEndian),
    start,
    // A recorder that was stopped never wrote the length.
    end: end === start ? view.byteLength : end,
  };
}

function waveEncoding(codec: number, bytes: number, littleEndian: boolean): Encoding {
  if (codec === CODEC.integer) return bytes === 1 ? UNSIGNED_BYTE : signed(bytes, littleEndian);
  if (codec === CODEC.float) return float(bytes, littleEndian);
  if (codec === CODEC.aLaw) return A_LAW;
  return codec === CODEC.muLaw ? MU_LAW : unsupported(`WAVE codec ${codec}`);
}

/** AIFF and AIFF-C. */
function aiffLayout(view: DataView): Layout {
  const common = findChunk(view, 'COMM', false).start;
  const codec = tagAt(view, 8) === 'AIFC' ? tagAt(view, common + 18) : 'NONE';
  const { start, end } = findChunk(view, 'SSND', false);
  return {
    encoding: aiffEncoding(codec.toLowerCase(), Math.ceil(view.getUint16(common + 6) / 8)),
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

function aiffEncoding(codec: string, bytes: number): Encoding {
  if (['none', 'twos', 'in24', 'in32', 'sowt'].includes(codec))
    return signed(bytes, codec === 'sowt');
  if (codec === 'fl32' || codec === 'fl64') return float(codec === 'fl32' ? 4 : 8, false);
  if (codec === 'raw ') return UNSIGNED_BYTE;
  if (codec === 'alaw') return A_LAW;
  return codec === 'ulaw' ? MU_LAW : unsupported(`AIFF-C codec "${codec}"`);
}

/** Sun and NeXT audio: six big-endian words, then the samples. */
function auLayout(view: DataView): Layout {
  const [start, size, codec, sampleRate, channels] = [4, 8, 12, 16, 20].map((at) =>
    view.getUint32(at),
  );
  return { encoding: auEncoding(codec), channels, sampleRate, start, end: start + size };
}

function auEncoding(codec: number): Encoding {
  if (codec === 1) return MU_LAW;
  if (codec >= 2 && codec <= 5) return signed(codec - 1, false);
  if (codec === 6 || codec === 7) return float(codec === 6 ? 4 : 8, false);
  return codec === 27 ? A_LAW : unsupported(`AU codec ${codec}`);
}
