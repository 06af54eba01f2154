import { lazyParser, type Parser } from '@weblode/extract-core';
import { binaryParsers } from './binary/index.js';

const OOXML = 'application/vnd.openxmlformats-officedocument';
const OPEN_DOCUMENT = 'application/vnd.oasis.opendocument';

const DOCX_TYPES = [
  ...variants(`${OOXML}.wordprocessingml`, 'document template'),
  ...variants('application/vnd.ms-word', 'document template', '.macroenabled.12'),
];
const XLSX_TYPES = [
  ...variants(`${OOXML}.spreadsheetml`, 'sheet template'),
  ...variants('application/vnd.ms-excel', 'sheet template addin', '.macroenabled.12'),
];
const PPTX_TYPES = [
  ...variants(`${OOXML}.presentationml`, 'presentation slideshow template'),
  ...variants(
    'application/vnd.ms-powerpoint',
    'presentation slideshow template addin',
    '.macroenabled.12',
  ),
];
const VSDX_TYPES = ['', '.macroenabled.12'].flatMap((ending) =>
  variants('application/vnd.ms-visio', 'drawing template stencil', ending),
);

const ODF_TYPES = [
  ...['', '-template'].flatMap((ending) =>
    variants(
      OPEN_DOCUMENT,
      'text text-master spreadsheet presentation graphics chart formula image',
      ending,
    ),
  ),
  `${OPEN_DOCUMENT}.text-web`,
  ...['', '.template'].flatMap((ending) =>
    variants('application/vnd.sun.xml', 'writer calc impress draw', ending),
  ),
  ...variants('application/vnd.sun.xml', 'writer.global math'),
];
const FLAT_ODF_TYPES = variants(`${OPEN_DOCUMENT}.flat`, 'text spreadsheet presentation graphics');

/** The parsers of every office format. Each imports its code when the first file needs it. */
export const officeParsers: readonly Parser[] = [
  lazyParser('docx', DOCX_TYPES, async () => (await import('./ooxml/word/parse.js')).parseDocx),
  lazyParser(
    'word-2003',
    ['application/vnd.ms-wordml'],
    async () => (await import('./ooxml/word/word-2003.js')).parseWord2003,
  ),
  lazyParser('xlsx', XLSX_TYPES, async () => (await import('./ooxml/excel/parse.js')).parseXlsx),
  lazyParser(
    'xlsb',
    ['application/vnd.ms-excel.sheet.binary.macroenabled.12'],
    async () => (await import('./ooxml/excel/parse.js')).parseXlsb,
  ),
  lazyParser(
    'pptx',
    PPTX_TYPES,
    async () => (await import('./ooxml/powerpoint/parse.js')).parsePptx,
  ),
  lazyParser('vsdx', VSDX_TYPES, async () => (await import('./ooxml/visio/parse.js')).parseVsdx),
  lazyParser('odf', ODF_TYPES, async () => (await import('./odf/parse.js')).parseOdf),
  lazyParser('flat-odf', FLAT_ODF_TYPES, async () => (await import('./odf/parse.js')).parseFlatOdf),
  lazyParser('rtf', ['application/rtf'], async () => (await import('./rtf/parse.js')).parseRtf),
  lazyParser(
    'epub',
    ['application/epub+zip', 'application/x-ibooks+zip'],
    async () => (await import('./epub/parse.js')).parseEpub,
  ),
  lazyParser(
    'xps',
    ['application/vnd.ms-xpsdocument', 'application/oxps'],
    async () => (await import('./xps/parse.js')).parseXps,
  ),
  lazyParser('dbase', ['application/x-dbf'], async () => (await import('./dbase.js')).parseDbase),
  ...binaryParsers,
  lazyParser('emf', ['image/emf'], async () => (await import('./emf.js')).parseEmf),
];

function variants(family: string, kinds: string, ending = ''): string[] {
  return kinds.split(' ').map((kind) => `${family}.${kind}${ending}`);
}
