import type { Output } from '@weblode/extract-core';
import exifr from 'exifr';

type Tags = Readonly<Record<string, unknown>>;

const OPTIONS = {
  iptc: true,
  xmp: true,
  // Left raw: the library would read a camera's zoneless times in this machine's zone.
  reviveValues: false,
  translateValues: false,
};

/** Tika's keys, each with the XMP, IPTC or EXIF tags that can supply it, best first. */
const KEYS: Readonly<Record<string, readonly string[]>> = {
  'dc:title': ['title', 'ObjectName', 'Headline'],
  'dc:description': ['description', 'Caption', 'ImageDescription'],
  'dc:creator': ['creator', 'Byline', 'Artist'],
  'dc:subject': ['subject', 'Keywords'],
  'dc:rights': ['rights', 'CopyrightNotice', 'Copyright'],
  'tiff:Make': ['Make'],
  'tiff:Model': ['Model'],
  'tiff:Software': ['Software'],
  'tiff:Orientation': ['Orientation'],
  'tiff:XResolution': ['XResolution'],
  'tiff:YResolution': ['YResolution'],
  'exif:ExposureTime': ['ExposureTime'],
  'exif:FNumber': ['FNumber'],
  'exif:FocalLength': ['FocalLength'],
  'exif:IsoSpeedRatings': ['ISO'],
};

/** Records the EXIF, IPTC and XMP tags of a JPEG or TIFF. Damaged tags are a warning. */
export async function writeImageTags(carrier: Uint8Array, output: Output): Promise<void> {
  const tags: Tags =
    (await exifr.parse(carrier, OPTIONS).catch((error: Error): Tags => ({ errors: [error] }))) ??
    {};
  if (tags.errors) output.warn('malformed', 'Some of the tags of the image are damaged.');
  for (const [key, names] of Object.entries(KEYS)) {
    const values = names.map((name) => valuesOf(tags[name])).find(({ length }) => length > 0);
    for (const value of values ?? []) output.add(key, value);
  }
  // As in Tika, the size that the camera recorded wins here. `width` and `height` are the stored size.
  output.set('tiff:ImageWidth', valuesOf(tags.ExifImageWidth)[0] || null);
  output.set('tiff:ImageLength', valuesOf(tags.ExifImageHeight)[0] || null);
  const taken = localTime(tags.DateTimeOriginal);
  const modified = localTime(tags.ModifyDate);
  output.set('exif:DateTimeOriginal', taken);
  output.set('dcterms:created', taken ?? modified);
  output.set('dcterms:modified', modified);
  writePlace(tags, output);
}

function writePlace(
  { latitude, longitude, GPSAltitude, GPSAltitudeRef }: Tags,
  output: Output,
): void {
  const write = (key: string, value: unknown, sign = 1): void => {
    if (Number.isFinite(value)) output.set(key, sign * Number(Number(value).toFixed(6)));
  };
  write('geo:lat', latitude);
  write('geo:long', longitude);
  write('geo:alt', GPSAltitude, String(GPSAltitudeRef) === '1' ? -1 : 1);
}

/** XMP wraps a value in a list, or in an object that names its language. */
function valuesOf(tag: unknown): (string | number)[] {
  if (typeof tag === 'string') return tag.trim() ? [tag] : [];
  if (typeof tag === 'number') return Number.isFinite(tag) ? [tag] : [];
  if (Array.isArray(tag)) return tag.flatMap(valuesOf);
  return tag && typeof tag === 'object' && 'value' in tag ? valuesOf(tag.value) : [];
}

/** EXIF times have no zone, and so, as in Tika, neither has the result. */
function localTime(tag: unknown): string | null {
  const match = /^([12]\d{3})[:-](\d\d)[:-](\d\d)[ T](\d\d:\d\d:\d\d)/.exec(String(tag));
  return match && `${match[1]}-${match[2]}-${match[3]}T${match[4]}`;
}
