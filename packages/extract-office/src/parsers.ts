import { lazyParser, type Parser } from '@weblode/extract-core';

const OOXML = 'application/vnd.openxmlformats-officedocument';
const EXCEL = 'application/vnd.ms-excel';
const OPEN_DOCUMENT = 'application/vnd.oasis.opendocument';

const MACROS = '.macroenabled.12';
const DOCX_TYPES = [
  ...variants(`${OOXML}.wordprocessingml`, 'document template'),
  ...variants('application/vnd.ms-word', 'document template', MACROS),
];
const XLSX_TYPES = [
  ...variants(`${OOXML}.spreadsheetml`, 'sheet template'),
  ...variants(EXCEL, 'sheet template addin', MACROS),
];
const XLS_TYPES = [EXCEL, ...variants(EXCEL, 'sheet.2 sheet.3 sheet.4 workspace.3 workspace.4')];
const PPTX_TYPES = [
  ...variants(`${OOXML}.presentationml`, 'presentation slideshow template'),
  ...variants('application/vnd.ms-powerpoint', 'presentation slideshow template addin', MACROS),
];
const VSDX_TYPES = variants('application/vnd.ms-visio', 'drawing template stencil', '', MACROS);
const ODF_KINDS = 'text text-master spreadsheet presentation graphics chart formula image';
const ODF_TYPES = [
  ...variants(OPEN_DOCUMENT, ODF_KINDS, '', '-template'),
  `${OPEN_DOCUMENT}.text-web`,
  ...variants('application/vnd.sun.xml', 'writer calc impress draw', '', '.template'),
  ...variants('application/vnd.sun.xml', 'writer.global math'),
];
const FLAT_ODF_TYPES = variants(`${OPEN_DOCUMENT}.flat`, 'text spreadsheet presentation graphics');

const DOC_TYPES = ['application/msword', 'application/msword2'];
const EPUB_TYPES = ['application/epub+zip', 'application/x-ibooks+zip'];
const XPS_TYPES = ['application/vnd.ms-xpsdocument', 'application/oxps'];

/** Those that also read what an encrypted package holds. */
const MAIN_PARSERS = [
  lazyParser('docx', DOCX_TYPES, () => import('./ooxml/word/parse.js')),
  lazyParser('xlsx', XLSX_TYPES, () => import('./ooxml/excel/xlsx.js')),
  lazyParser('pptx', PPTX_TYPES, () => import('./ooxml/powerpoint/parse.js')),
];

/** The parsers of every office format. Each imports its code when the first file needs it. */
export const officeParsers: readonly Parser[] = [
  ...MAIN_PARSERS,
  lazyParser('word-2003', ['application/vnd.ms-wordml'], () => import('./ooxml/word/word-2003.js')),
  lazyParser('xlsb', [`${EXCEL}.sheet.binary${MACROS}`], () => import('./ooxml/excel/xlsb.js')),
  lazyParser('vsdx', VSDX_TYPES, () => import('./ooxml/visio/parse.js')),
  lazyParser('odf', ODF_TYPES, () => import('./odf/parse.js')),
  lazyParser('flat-odf', FLAT_ODF_TYPES, async () => (await import('./odf/parse.js')).parseFlat),
  lazyParser('rtf', ['application/rtf'], () => import('./rtf/parse.js')),
  lazyParser('epub', EPUB_TYPES, () => import('./epub/parse.js')),
  lazyParser('xps', XPS_TYPES, () => import('./xps/parse.js')),
  lazyParser('dbase', ['application/x-dbf'], () => import('./dbase.js')),
  lazyParser('doc', DOC_TYPES, () => import('./binary/word/parse.js')),
  lazyParser('xls', XLS_TYPES, () => import('./binary/excel/parse.js')),
  lazyParser(
    'ppt',
    ['application/vnd.ms-powerpoint'],
    () => import('./binary/powerpoint/parse.js'),
  ),
  lazyParser('vsd', ['application/vnd.visio'], () => import('./binary/visio/parse.js')),
  lazyParser('equation', ['application/vnd.ms-equation'], () => import('./equation/equation.js')),
  lazyParser(
    'ole2',
    ['application/x-tika-msoffice'],
    () => import('./binary/compound-document.js'),
  ),
  lazyParser('ooxml-protected', ['application/x-tika-ooxml-protected'], async () =>
    (await import('./binary/encryption/package.js')).decryptingFor(MAIN_PARSERS),
  ),
  lazyParser('emf', ['image/emf'], () => import('./emf.js')),
];

function variants(family: string, kinds: string, ...endings: string[]): string[] {
  const types = kinds.split(' ').map((kind) => `${family}.${kind}`);
  return endings.length > 0
    ? endings.flatMap((ending) => types.map((type) => type + ending))
    : types;
}
