import type { IncomingHttpHeaders } from 'node:http';
import type { Metadata } from '@weblode/extractors';
import type { FastifyReply } from 'fastify';
import { ServerError } from '../errors.js';
import { departureOf } from '../http/streaming.js';
import type { Services } from '../services.js';
import { asUtf8, passwordOf } from '../uploads/headers.js';
import type { Caps } from './reading/filters.js';
import type { Job } from './reading/read.js';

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

export interface RequestedJob extends Job {
  readonly headers: IncomingHttpHeaders;
}

/**
 * Takes in a request's file, and reads from its headers how to parse it.
 *
 * @throws {ServerError} `invalid-request` for a bad header, and what `Uploads.receive` throws.
 */
export async function receiveJob(
  { uploads, pool, settings }: Services,
  reply: FastifyReply,
  isForm = false,
): Promise<RequestedJob> {
  const { content, name = '', headers } = await uploads.receive(reply, isForm);
  checkParserOptions(headers);
  const type = headers['content-type'];
  const timeout = countIn(headers, 'x-tika-timeout-millis') || settings.timeout;
  const options = {
    name,
    type,
    password: passwordOf(headers),
    ocr: asksForOcr(headers),
    embedded: switchIn(headers, 'x-tika-skip-embedded') ? ('skip' as const) : undefined,
    limits: { timeout: Math.min(timeout, settings.timeout) },
    signal: departureOf(reply),
  };
  const metadata = givenMetadata(headers, reply.request.raw.rawHeaders);
  // A declared type is a hint, since the bytes know better; but markup may be asked for as text.
  const isText =
    /^\s*text\/plain\b/i.test(type ?? '') &&
    (await pool.detect(content, { ...options, language: false })).charset !== null;
  const mime = isText ? 'text/plain' : undefined;
  return { pool, content, options: { ...options, mime }, metadata, headers };
}

/** The caps that the JSON routes take. */
export function capsIn(headers: IncomingHttpHeaders): Caps {
  return {
    writeLimit: countIn(headers, 'writelimit'),
    stopsAtLimit: switchIn(headers, 'throwonwritelimitreached') ?? true,
    maxEmbedded: countIn(headers, 'maxembeddedresources'),
  };
}

/** As in Tika, a negative number means no limit. */
export function countIn(headers: IncomingHttpHeaders, name: string): number | undefined {
  const value = headers[name];
  if (value === undefined) return undefined;
  if (!/^-?\d+$/.test(String(value))) {
    throw new ServerError('invalid-request', `${name} must be a whole number, not "${value}".`);
  }
  return Number(value) < 0 ? undefined : Number(value);
}

/** Node puts header names in lower case, and metadata keys have capitals. */
function givenMetadata(headers: IncomingHttpHeaders, rawHeaders: readonly string[]): Metadata {
  const names = Object.keys(headers).filter((name) => /^meta_(?!x-tika:)./.test(name));
  return Object.fromEntries(
    names.map((name) => {
      const spelling = rawHeaders.find((raw) => raw.toLowerCase() === name) ?? name;
      return [spelling.slice('meta_'.length), asUtf8(String(headers[name]))];
    }),
  );
}

function declare(family: string, names: string, form: RegExp): [string, RegExp][] {
  return names.split(/\s+/).map((name) => [`x-tika-${family}${name.toLowerCase()}`, form]);
}

/** @throws {ServerError} `invalid-request` for a PDF or OCR header that Tika would refuse. */
function checkParserOptions(headers: IncomingHttpHeaders): void {
  for (const [name, value] of Object.entries(headers)) {
    if (!/^x-tika-(?:pdf|ocr)/.test(name)) continue;
    const form = FORMS.get(name);
    if (!form) throw new ServerError('invalid-request', `${name} is no option of Tika's.`);
    if (!form.test(String(value))) {
      throw new ServerError('invalid-request', `"${value}" is no value for ${name}.`);
    }
  }
}

function asksForOcr(headers: IncomingHttpHeaders): boolean {
  const isSkipped = switchIn(headers, 'x-tika-ocrskipocr');
  return !isSkipped && /^ocr_/i.test(String(headers['x-tika-pdfocrstrategy']));
}

/** As in Tika, whatever is not `true` is false. */
function switchIn(headers: IncomingHttpHeaders, name: string): boolean | undefined {
  return name in headers ? /^true$/i.test(String(headers[name])) : undefined;
}
