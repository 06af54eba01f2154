import { SoundFeaturesError } from '../errors.js';

/** How one sample is stored. */
export interface Encoding {
  readonly bytes: number;
  read(view: DataView, offset: number): number;
}

export function signed(bytes: number, littleEndian: boolean): Encoding {
  const [low, high] = littleEndian ? [0, 2] : [1, 0];
  const readers: Encoding['read'][] = [
    (view, at) => view.getInt8(at) / 2 ** 7,
    (view, at) => view.getInt16(at, littleEndian) / 2 ** 15,
    (view, at) =>
      view.getInt8(at + high) / 2 ** 7 + view.getUint16(at + low, littleEndian) / 2 ** 23,
    (view, at) => view.getInt32(at, littleEndian) / 2 ** 31,
  ];
  return { bytes, read: readers[bytes - 1] ?? unsupported(`${8 * bytes}-bit integers`) };
}

export function float(bytes: number, littleEndian: boolean): Encoding {
  if (bytes === 4) return { bytes, read: (view, at) => view.getFloat32(at, littleEndian) };
  if (bytes === 8) return { bytes, read: (view, at) => view.getFloat64(at, littleEndian) };
  return unsupported(`${8 * bytes}-bit floats`);
}

export const UNSIGNED_BYTE: Encoding = {
  bytes: 1,
  read: (view, at) => view.getUint8(at) / 128 - 1,
};

// The two companding laws of ITU-T G.711: a sign, a three-bit exponent and a four-bit mantissa.
export const MU_LAW: Encoding = {
  bytes: 1,
  read(view: DataView, at: number): number {
    const code = view.getUint8(at) ^ 0xff;
    const magnitude = ((8 * (code & 15) + 132) << ((code >> 4) & 7)) - 132;
    return (code & 128 ? -magnitude : magnitude) / 2 ** 15;
  },
};

export const A_LAW: Encoding = {
  bytes: 1,
  read(view: DataView, at: number): number {
    const code = view.getUint8(at) ^ 0x55;
    const exponent = (code >> 4) & 7;
    const step = 16 * (code & 15) + 8;
    const magnitude = exponent === 0 ? step : (step + 256) << (exponent - 1);
    return (code & 128 ? magnitude : -magnitude) / 2 ** 15;
  },
};

export function unsupported(what: string): never {
  throw new SoundFeaturesError(
    'unsupported-encoding',
    `The samples are stored as ${what}, which needs another decoder.`,
  );
}
