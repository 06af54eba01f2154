import type { IncomingHttpHeaders } from 'node:http';
import { ServerError } from '../errors.js';

const NUMBER = /^-?\d+(?:\.\d+)?$/;
const ANYTHING = /^/;

// The options of Tika's PDF and OCR parsers. All are checked as Tika would, and few have effect.
const PDF_NUMBERS = `averageCharTolerance dropThreshold maxIncrementalUpdates maxMainMemoryBytes
  maxPages ocrDPI ocrImageQuality spacingTolerance`;
const PDF_OTHERS = `catchIntermediateIOExceptions detectAngles enableAutoSpace
  extractAcroFormContent extractActions extractAnnotationText extractBookmarksText extractFontNames
  extractIncrementalUpdateInfo extractInlineImageMetadataOnly extractInlineImages
  extractMarkedContent extractUniqueInlineImagesOnly ifXFAExtractOnlyXFA
  ignoreContentStreamSpaceGlyphs imageStrategy ocrImageFormatName ocrImageType ocrRenderingStrategy
  ocrStrategyAuto parseIncrementalUpdates setKCMS sortByPosition suppressDuplicateOverlappingText
  throwOnEncryptedPayload`;
const OCR_NUMBERS = `density depth maxFileSizeToOcr minFileSizeToOcr pageSegMode resize
  timeoutSeconds`;
const OCR_OTHERS = `applyRotation colorspace enableImagePreprocessing filter inlineContent
  outputType pageSeparator preserveInterwordSpacing skipOcr`;

const FORMS = new Map([
  ...declare('pdf', PDF_NUMBERS, NUMBER),
  ...declare('pdf', PDF_OTHERS, ANYTHING),
  ...declare('pdf', 'ocrStrategy', /^(?:no_ocr|auto|ocr_only|ocr_and_text(?:_extraction)?)$/i),
  ...declare('ocr', OCR_NUMBERS, NUMBER),
  ...declare('ocr', OCR_OTHERS, ANYTHING),
  ...declare('ocr', 'language', /^[\w/]+(?:\+[\w/]+)*$/),
]);

function declare(family: string, names: string, form: RegExp): [string, RegExp][] {
  return names.split(/\s+/).map((name) => [`x-tika-${family}${name.toLowerCase()}`, form]);
}

/** @throws {ServerError} `invalid-request` for a PDF or OCR header that Tika would refuse. */
export function checkParserOptions(headers: IncomingHttpHeaders): void {
  for (const [name, value] of Object.entries(headers)) {
    if (!/^x-tika-(?:pdf|ocr)/.test(name)) continue;
    const form = FORMS.get(name);
    if (!form) throw new ServerError('invalid-request', `${name} is no option of Tika's.`);
    if (!form.test(String(value))) {
      throw new ServerError('invalid-request', `"${value}" is no value for ${name}.`);
    }
  }
}

export function asksForOcr(headers: IncomingHttpHeaders): boolean {
  const isSkipped = switchIn(headers, 'x-tika-ocrskipocr');
  return !isSkipped && /^ocr_/i.test(String(headers['x-tika-pdfocrstrategy']));
}

/** As in Tika, whatever is not `true` is false. */
export function switchIn(headers: IncomingHttpHeaders, name: string): boolean | undefined {
  return name in headers ? /^true$/i.test(String(headers[name])) : undefined;
}
