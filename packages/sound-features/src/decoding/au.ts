import { A_LAW, type Encoding, float, MU_LAW, signed, unsupported } from './encodings.js';
import type { Layout } from './layout.js';

/** Sun and NeXT audio: six big-endian words, then the samples. */
export function auLayout(view: DataView): Layout {
  const [start, size, codec, sampleRate, channels] = [4, 8, 12, 16, 20].map((at) =>
    view.getUint32(at),
  );
  return { encoding: encodingOf(codec), channels, sampleRate, start, end: start + size };
}

function encodingOf(codec: number): Encoding {
  if (codec === 1) return MU_LAW;
  if (codec >= 2 && codec <= 5) return signed(codec - 1, false);
  if (codec === 6 || codec === 7) return float(codec === 6 ? 4 : 8, false);
  return codec === 27 ? A_LAW : unsupported(`AU codec ${codec}`);
}
