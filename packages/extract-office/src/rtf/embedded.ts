import { type Output, unlessDamaged } from '@weblode/extract-core';
import { ByteReader, decodeLatin1 } from '@weblode/extract-core/binary';
import { type OleObject, unwrapNativeData } from '@weblode/extract-core/ole2';
import { XmlNode } from '../package/xml-tree.js';
import { type Destination, IGNORED } from './destination.js';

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
export function objectData(take: Take, output: Output): Destination {
  function read(reader: ByteReader): void {
    if (reader.skip(4).u32() !== EMBEDDED_OBJECT) return;
    // The names of its class, topic and item.
    for (let i = 0; i < 3; i++) reader.take(reader.u32());
    take(unwrapNativeData(reader.take(reader.u32())));
  }
  const warn = (): void => output.warn('malformed', 'Skipped a damaged embedded object.');
  return collectingData((bytes) => unlessDamaged(() => read(new ByteReader(bytes)), warn));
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
      const digits = oddDigit + decodeLatin1(bytes).replace(/[^\da-f]/gi, '');
      oddDigit = digits.slice(digits.length - (digits.length % 2));
      pieces.push(Buffer.from(digits, 'hex'));
    },
    close: (): void => void take(Buffer.concat(pieces)),
  };
}

/** These are properties of a run, and start no destination. */
const FLAGS = /^m(?:scr|sty|nor|lit|aln|brk|argSz|jc)$/;
const MAX_DEPTH = 100;

/** Builds Office Math, whose elements RTF writes as groups: `{\mf …}` for `m:f`. */
export function mathElement(node: XmlNode, depth: number = 0): Destination {
  return {
    enter(word: string): Destination | undefined {
      if (word === 'mmathPict' || depth > MAX_DEPTH) return IGNORED;
      if (word[0] !== 'm' || FLAGS.test(word)) return undefined;
      const child = new XmlNode(`m:${word.slice(1)}`);
      node.children.push(child);
      return mathElement(child, depth + 1);
    },
    text(text: string): void {
      // LibreOffice writes a fence that is left out as a zero.
      node.text += text.replaceAll('\0', '');
    },
  };
}
