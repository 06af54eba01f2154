import { archiveParsers } from '@weblode/extract-archive';
import { listTypes, type Parser, type SupportedType } from '@weblode/extract-core';
import { mailParsers } from '@weblode/extract-mail';
import { mediaParsers } from '@weblode/extract-media';
import { officeParsers } from '@weblode/extract-office';
import { pdfParsers } from '@weblode/extract-pdf';

/** The parsers of every family. Each loads its code when the first file needs it. */
const familyParsers: readonly Parser[] = [
  ...officeParsers,
  ...mailParsers,
  ...pdfParsers,
  ...archiveParsers,
  ...mediaParsers,
];

/** Puts our parsers after the caller's own. */
export function withFamilies<Options extends { readonly parsers?: readonly Parser[] }>(
  options: Options,
): Options & { readonly parsers: readonly Parser[] } {
  return { ...options, parsers: [...(options.parsers ?? []), ...familyParsers] };
}

/** The media types that can be read, each with the name of its parser. It loads no parser. */
export function supportedTypes(): SupportedType[] {
  return listTypes(familyParsers);
}
