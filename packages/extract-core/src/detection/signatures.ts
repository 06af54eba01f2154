// biome-ignore-all lint/suspicious/noControlCharactersInRegex: signatures are bytes
import { decodeLatin1 } from '../binary/byte-reader.js';

const SIGNATURE_BYTES = 1024;

export const OLE2_TYPE = 'application/x-tika-msoffice';

/** Matched in order against the first bytes. Each is long enough that prose does not match it. */
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^(?:\xef\xbb\xbf)?\s*%PDF-/, 'application/pdf'],
  [/^.{257}ustar {2}\0/s, 'application/x-gtar'],
  [/^.{257}ustar\0/s, 'application/x-tar'],
  [/^PK(?:\x03\x04|\x05\x06|\x07\x08)/, 'application/zip'],
  [/^\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1/, OLE2_TYPE],
  [/^(?:\xef\xbb\xbf)?\s*\{\\rtf/, 'application/rtf'],
  [/^\x1f\x8b\x08/, 'application/gzip'],
  [/^BZh[1-9](?:1AY&SY|\x17rE8P\x90)/, 'application/x-bzip2'],
  [/^\xfd7zXZ\0/, 'application/x-xz'],
  [/^\x28\xb5\x2f\xfd|^[\x50-\x5f]\x2a\x4d\x18/, 'application/zstd'],
  [/^7z\xbc\xaf\x27\x1c/, 'application/x-7z-compressed'],
  [/^Rar!\x1a\x07/, 'application/x-rar-compressed'],
  // Mach-O shares these four bytes, but has a small count where a class has its version.
  [/^\xca\xfe\xba\xbe..\0[\x2d-\xff]/s, 'application/java-vm'],
  [/^\xff\xd8\xff/, 'image/jpeg'],
  [/^\x89PNG\r\n\x1a\n/, 'image/png'],
  [/^GIF8[79]a.{0,8}[^ -~\s]/s, 'image/gif'],
  [/^II[*+]\0|^MM\0[*+]/, 'image/tiff'],
  [/^BM.{12}[\x0c\x10\x28\x34\x38\x40\x6c\x7c]\0\0\0/s, 'image/bmp'],
  [/^RIFF.{4}WEBP/s, 'image/webp'],
  [/^\x01\0\0\0.{36} EMF/s, 'image/emf'],
  [/^\xd7\xcd\xc6\x9a\0\0|^[\x01\x02]\0\x09\0\0[\x01\x03]/, 'image/wmf'],
  [/^(?:RIFF|RIFX|RF64).{4}WAVE/s, 'audio/vnd.wave'],
  [/^RIFF.{4}AVI /s, 'video/x-msvideo'],
  [/^MThd\0\0\0|^RIFF.{4}RMID/s, 'audio/midi'],
  [/^FORM.{4}AIF[FC]/s, 'audio/x-aiff'],
  [/^\.snd\0/, 'audio/basic'],
  [/^fLaC[\0\x80]/, 'audio/x-flac'],
  [/^OggS\0.{23}\x01vorbis/s, 'audio/vorbis'],
  [/^OggS\0.{23}OpusHead/s, 'audio/opus'],
  [/^OggS\0.{23}\x7fFLAC/s, 'audio/x-oggflac'],
  [/^OggS\0.{23}Speex/s, 'audio/speex'],
  [/^OggS\0.{23}\x80theora/s, 'video/theora'],
  [/^OggS\0/, 'application/ogg'],
  [/^\0.{3}ftyp(?:M4[ABP] |F4[AB] )/s, 'audio/mp4'],
  [/^\0.{3}ftyp(?:iso[m2-6]|mp4[12]|avc1|dash)/s, 'video/mp4'],
  [/^\0.{3}ftypqt {2}/s, 'video/quicktime'],
  [/^ID3[\x02-\x04]\0/, 'audio/mpeg'],
  // An MPEG frame header. Layer I is left out: its first bytes are the UTF-16 byte order mark.
  [/^\xff[\xe2\xe3\xf2-\xf5\xfa-\xfd][\x10-\xeb]/, 'audio/mpeg'],
  // Word 2 and Excel 2 to 4 are older than OLE2.
  [/^[\xdb\x9b]\xa5[\x21\x2d]\0/, 'application/msword2'],
  [/^\x09\0\x04\0..[\x10\x20\x40]\0/s, 'application/vnd.ms-excel.sheet.2'],
  [/^\x09\x02\x06\0..[\x10\x20\x40]\0/s, 'application/vnd.ms-excel.sheet.3'],
  [/^\x09\x04\x06\0..[\x10\x20\x40]\0/s, 'application/vnd.ms-excel.sheet.4'],
  [/^\x09\x02\x06\0..\0\x01/s, 'application/vnd.ms-excel.workspace.3'],
  [/^\x09\x04\x06\0..\0\x01/s, 'application/vnd.ms-excel.workspace.4'],
  [/^\x09\x08[\x08\x10]\0\0[\x05\x06][\x05\x10]\0/, 'application/vnd.ms-excel'],
  [/^\x78\x9f\x3e\x22/, 'application/vnd.ms-tnef'],
  [/^HWP Document File V\d.{4}\x1a/s, 'application/x-hwp'],
  [/^\xffWPC/, 'application/vnd.wordperfect'],
  [/^!BDN.{4}S[MO]/s, 'application/vnd.ms-outlook-pst'],
  // A version and a date; and after the header, the name and type of the first field.
  [
    /^[\x03\x04\x05\x30-\x32\x43\x63\x83\x8b\xcb\xf5\xfb].[\0-\x0c][\0-\x1f].{8}\0\0.{18}[^\0- ].{9}\0[BCDFGILMNPTVY]/s,
    'application/x-dbf',
  ],
  [/^AT&TFORM\0/, 'image/vnd.djvu'],
  [/^%!PS/, 'application/postscript'],
];

/** A PDF may have junk before its header. A marker line of binary bytes tells it from prose. */
const LATE_PDF_HEADER = /%PDF-[12]\.\d\s*[\r\n]\s*(?:%[^\r\n]*[\x80-\xff]{4}|\d+ 0 obj)/;

/** The type that a file's first bytes announce. */
export function matchSignature(head: Uint8Array): string | null {
  const start = decodeLatin1(head.subarray(0, SIGNATURE_BYTES));
  const match = SIGNATURES.find(([signature]) => signature.test(start));
  if (match) return match[1];
  if (isOldTarHeader(start)) return 'application/x-tar';
  const mayQuotePdf = /^\s*<|^[\w-]+: |^From /.test(start);
  return !mayQuotePdf && LATE_PDF_HEADER.test(start) ? 'application/pdf' : null;
}

/** Before POSIX, tar had no magic; only the checksum of its first header gives it away. */
function isOldTarHeader(start: string): boolean {
  const field = start.slice(148, 156);
  if (start.length < 512 || !/^ *[0-7]+[\0 ]+$/.test(field)) return false;
  const header = `${start.slice(0, 148)}${' '.repeat(8)}${start.slice(156, 512)}`;
  const sum = Buffer.from(header, 'latin1').reduce((total, byte) => total + byte, 0);
  return sum === Number.parseInt(field, 8);
}
