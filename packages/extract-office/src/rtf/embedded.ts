import { ExtractError } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import { type OleObject, unwrapNativeData } from '@weblode/extract-core/ole2';
import type { Destination } from './destination.js';

const EMBEDDED_OBJECT = 2;
/** Metafiles and bitmaps in RTF lack the headers that would make them files. */
const PICTURE_WORDS = new Set(['pngblip', 'jpegblip', 'emfblip']);

type Take = (file: OleObject) => void;

export function picture(take: Take): Destination {
  let isFile = false;
  return {
    ...collectingData((bytes) => isFile && take({ bytes })),
    control(word: string): void {
      isFile ||= PICTURE_WORDS.has(word);
    },
  };
}

/** The content of `\objdata`: an OLE 1.0 object ([MS-OLEDS] 2.2.5). */
export function objectData(take: Take, warn: (message: string) => void): Destination {
  return collectingData((bytes) => {
    try {
      const reader = new ByteReader(bytes);
      if (reader.skip(4).u32() !== EMBEDDED_OBJECT) return;
      // The names of its class, topic and item.
      for (let i = 0; i < 3; i++) reader.take(reader.u32());
      take(unwrapNativeData(reader.take(reader.u32())));
    } catch (error) {
      if (!(error instanceof ExtractError)) throw error;
      warn('Skipped a damaged embedded object.');
    }
  });
}

function collectingData(take: (bytes: Uint8Array) => unknown): Destination {
  const pieces: Uint8Array[] = [];
  let oddDigit = '';
  return {
    data(bytes: Uint8Array, isBinary: boolean): void {
      if (isBinary) {
        pieces.push(bytes);
        return;
      }
      const digits =
        oddDigit +
        Buffer.from(bytes)
          .toString('latin1')
          .replace(/[^\da-f]/gi, '');
      oddDigit = digits.slice(digits.length - (digits.length % 2));
      pieces.push(Buffer.from(digits, 'hex'));
    },
    close: (): void => void take(Buffer.concat(pieces)),
  };
}
