import { DEFAULT_LIMITS } from '../limits.js';
import type { Source } from '../resource.js';
import { openZip, type ZipArchive } from '../zip/archive.js';
import { readTextHead } from './text-types.js';

const MAX_MANIFEST_BYTES = 8 * 2 ** 20;
const OOXML = 'application/vnd.openxmlformats-officedocument';

/** The type of an Office package is that of its main part, less this ending. */
const MAIN_PART_TYPE = /ContentType\s*=\s*["'](application\/vnd\.[\w.-]+)\.main(?:\+xml)?["']/;

/** For packages whose list of types is lost, and archives that are known by one entry. */
const TELLTALE_ENTRIES: readonly (readonly [string, string])[] = [
  ['word/document.xml', `${OOXML}.wordprocessingml.document`],
  ['xl/workbook.xml', `${OOXML}.spreadsheetml.sheet`],
  ['ppt/presentation.xml', `${OOXML}.presentationml.presentation`],
  ['visio/document.xml', 'application/vnd.ms-visio.drawing'],
  ['FixedDocumentSequence.fdseq', 'application/vnd.ms-xpsdocument'],
  ['FixedDocSeq.fdseq', 'application/vnd.ms-xpsdocument'],
  ['Index/Document.iwa', 'application/vnd.apple.iwork'],
  ['META-INF/container.xml', 'application/epub+zip'],
  ['AndroidManifest.xml', 'application/vnd.android.package-archive'],
  ['META-INF/MANIFEST.MF', 'application/java-archive'],
];

/** Tells the formats that are ZIP archives apart by what they hold. */
export async function detectZipType(source: Source): Promise<string> {
  const file = await source.seekable();
  const limits = { ...DEFAULT_LIMITS, maxHeldBytes: MAX_MANIFEST_BYTES };
  const zip = await openZip(file, { limits }).catch((): null => null);
  if (!zip) return 'application/zip';
  return (
    (await statedType(zip)) ??
    (await officeType(zip)) ??
    TELLTALE_ENTRIES.find(([name]) => zip.find(name))?.[1] ??
    (await manifestType(zip)) ??
    'application/zip'
  );
}

/** OpenDocument and EPUB state their type in an entry of its own. */
async function statedType(zip: ZipArchive): Promise<string | null> {
  const stated = (await readEntry(zip, 'mimetype')).trim().toLowerCase();
  return /^application\/(?:vnd\.(?:oasis|sun)\.[\w.-]+|[\w.-]+\+zip)$/.test(stated) ? stated : null;
}

async function officeType(zip: ZipArchive): Promise<string | null> {
  const types = await readEntry(zip, '[Content_Types].xml');
  if (types.includes('xps-fixeddocumentsequence')) return 'application/vnd.ms-xpsdocument';
  const main = types.match(MAIN_PART_TYPE)?.[1].toLowerCase();
  return main?.replace(/\.macroenabled(?:template)?$/, '.macroenabled.12') ?? null;
}

/** OpenOffice 1.0 could leave `mimetype` out, but names the type in its manifest. */
async function manifestType(zip: ZipArchive): Promise<string | null> {
  const manifest = await readEntry(zip, 'META-INF/manifest.xml');
  const root = manifest.match(/<[^<>]*full-path="\/"[^<>]*>/)?.[0];
  return root?.match(/media-type="(application\/vnd\.(?:oasis|sun)\.[\w.-]+)"/)?.[1] ?? null;
}

/** An entry that is missing or damaged says nothing; its parser reports the damage. */
async function readEntry(zip: ZipArchive, name: string): Promise<string> {
  const entry = zip.find(name);
  const bytes = entry && (await zip.bytes(entry).catch((): null => null));
  return bytes ? readTextHead(bytes, MAX_MANIFEST_BYTES) : '';
}
