import { hash } from 'node:crypto';
import type { Metadata } from '@weblode/extract-core';

const MOST_NAMES = 1000;

/** What a document is known by beside its title: its file's name, its sender, and its attachments. */
export function namesOf(
  id: string,
  mime: string,
  metadata: Metadata,
  attached: readonly string[],
): string {
  const isUrl = /^https?:/i.test(id);
  const path = isUrl ? decode(id.replace(/[?#].*/s, '')) : id;
  // The id of a record is a name only if it looks like one.
  const isName = /^(?:[a-z]+:|\/)|\.[a-z]\w{0,4}$/i.test(id);
  const file = (isName && path.split(/[\\/]|^upload:/).findLast(Boolean)) || '';
  const name = isUrl && /html/.test(mime) ? file.replace(/\.\w+$/, '') : file;
  return [name, metadata['Message-From'] ?? [], attached.slice(0, MOST_NAMES)].flat().join('\n');
}

function decode(url: string): string {
  return url.replace(/(?:%[\da-f]{2})+/gi, (bytes) =>
    Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
  );
}

/** A short name for a page's site: the host of a URL, or the folder of a file. */
export function siteOf(id: string): string | null {
  const [site] = /^https?:\/\/[^/?#]+|^.*[/\\]/is.exec(id) ?? [];
  return site === undefined ? null : hash('sha256', site, 'base64url').slice(0, 12);
}
