import type { Hints } from '../resource.js';
import { essenceOf, UNKNOWN_TYPE } from './media-types.js';

/** The commonest, which spare loading the full table, and those on which it differs from Tika. */
const EXTENSIONS = new Map(
  Object.entries({
    csv: 'text/csv',
    eml: 'message/rfc822',
    htm: 'text/html',
    html: 'text/html',
    json: 'application/json',
    jsonl: 'application/x-ndjson',
    kar: 'audio/midi',
    log: 'text/plain',
    md: 'text/markdown',
    mht: 'multipart/related',
    mhtml: 'multipart/related',
    pls: 'audio/x-scpls',
    py: 'text/x-python',
    tab: 'text/tab-separated-values',
    tsv: 'text/tab-separated-values',
    txt: 'text/plain',
    xml: 'application/xml',
  }),
);

let allExtensions: Promise<Map<string, string>> | undefined;

/** The types that the declaration and then the name suggest, without the ones that say nothing. */
export async function hintedTypes({ name, type }: Hints): Promise<string[]> {
  const declared = type ? essenceOf(type) : null;
  const named = await typeOfExtension(extensionOf(name ?? ''));
  return [declared, named].filter(
    (hint): hint is string =>
      hint !== null && hint !== UNKNOWN_TYPE && /^[\w.+-]+\/[\w.+-]+$/.test(hint),
  );
}

function extensionOf(name: string): string {
  const path = name.replace(/^[a-z][a-z\d+.-]*:\/\/[^/?#]*([^?#]*).*$/is, '$1');
  return path.match(/\.([a-z\d]+)$/i)?.[1].toLowerCase() ?? '';
}

async function typeOfExtension(extension: string): Promise<string | null> {
  if (!extension) return null;
  const common = EXTENSIONS.get(extension);
  if (common) return common;
  allExtensions ??= loadExtensions();
  return (await allExtensions).get(extension) ?? null;
}

async function loadExtensions(): Promise<Map<string, string>> {
  const { default: database } = await import('mime-db');
  const types = new Map<string, string>();
  for (const [type, { extensions = [], source }] of Object.entries(database)) {
    for (const extension of extensions) {
      if (source === 'iana' || !types.has(extension)) types.set(extension, essenceOf(type));
    }
  }
  return types;
}
