export { counted, formatCount, formatSize } from '@weblode/reports/numbers';

const MOST_FOLDERS = 20;
const LANGUAGES = new Intl.DisplayNames('en', { type: 'language' });

/** Never rounds some to none, or most to all. */
export function percent(share: number): string {
  if (share > 0 && share < 0.001) return '<0.1%';
  if (share > 0 && share < 0.01) return `${Number((100 * share).toFixed(1))}%`;
  return `${share < 1 ? Math.min(99, Math.round(100 * share)) : 100}%`;
}

export function formatDuration(seconds: number): string {
  if (seconds < 60) return `${Number(seconds.toFixed(1))} s`;
  const whole = Math.round(seconds);
  if (whole >= 3600) return `${Math.floor(whole / 3600)} h ${Math.floor(whole / 60) % 60} min`;
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

export function formatTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
}

/** A code that is not well formed is shown as it is. */
export function languageName(code: string | null): string {
  try {
    return code === null || code === 'unknown' ? 'Unknown' : (LANGUAGES.of(code) ?? code);
  } catch {
    return code ?? '';
  }
}

/** The last part of a URL or path that says anything. */
export function shortName(id: string): string {
  return tailOf(id, 0);
}

/** Gives short names, with as many folders as it takes to tell these documents apart. */
export function namesAmong(ids: readonly string[]): (id: string) => string {
  const namesakes = new Map<string, string[]>();
  for (const id of new Set(ids))
    namesakes.set(shortName(id), [...(namesakes.get(shortName(id)) ?? []), id]);
  return (id) => {
    const others = namesakes.get(shortName(id))?.filter((other) => other !== id) ?? [];
    for (let folders = 0; folders < MOST_FOLDERS; folders++) {
      const name = tailOf(id, folders);
      if (others.every((other) => tailOf(other, folders) !== name)) return name;
    }
    return id;
  };
}

function tailOf(id: string, folders: number): string {
  const parts = id.replace(/^upload:/, '').split(/(?<=[/\\])(?![/\\])/);
  const isIndex = /^index\.\w+$/.test(parts[parts.length - 1]);
  const tail = parts.slice(-1 - folders - Number(isIndex)).join('');
  try {
    return /^https?:/.test(id) ? decodeURI(tail) : tail;
  } catch {
    return tail;
  }
}

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const OPEN = 'application/vnd.oasis.opendocument';

const NAMES = new Map(
  Object.entries({
    'text/html': 'Web page',
    'application/xhtml+xml': 'Web page (XHTML)',
    'text/plain': 'Plain text',
    'text/markdown': 'Markdown',
    'text/x-web-markdown': 'Markdown',
    'text/csv': 'Table (CSV)',
    'text/tab-separated-values': 'Table (TSV)',
    'application/x-ndjson': 'JSON Lines',
    'application/rss+xml': 'Feed (RSS)',
    'application/atom+xml': 'Feed (Atom)',
    'application/epub+zip': 'E-book (EPUB)',
    'application/x-fictionbook+xml': 'E-book (FB2)',
    [`${OFFICE}.wordprocessingml.document`]: 'Word',
    [`${OFFICE}.spreadsheetml.sheet`]: 'Excel',
    [`${OFFICE}.presentationml.presentation`]: 'PowerPoint',
    'application/msword': 'Word 97–2003',
    'application/vnd.ms-excel': 'Excel 97–2003',
    'application/vnd.ms-powerpoint': 'PowerPoint 97–2003',
    [`${OPEN}.text`]: 'OpenDocument text',
    [`${OPEN}.spreadsheet`]: 'OpenDocument spreadsheet',
    [`${OPEN}.presentation`]: 'OpenDocument presentation',
    'application/rtf': 'Rich text (RTF)',
    'message/rfc822': 'Mail',
    'application/mbox': 'Mailbox',
    'application/vnd.ms-outlook': 'Outlook mail',
    'application/vnd.ms-outlook-pst': 'Outlook mailbox',
    'application/zip': 'ZIP archive',
    'application/x-7z-compressed': '7-Zip archive',
    'application/x-rar-compressed': 'RAR archive',
    'application/x-tar': 'TAR archive',
    'audio/mpeg': 'MP3 audio',
    'application/octet-stream': 'Unknown format',
  }),
);

/** A media type as people know it. One that has no such name is spelt out: `PNG image`, `PDF`. */
export function formatName(mime: string): string {
  const known = NAMES.get(mime);
  if (known) return known;
  const [kind, subtype = ''] = mime.split('/');
  const words = subtype
    .replace(/^(?:x-|vnd\.(?:ms-|oasis\.|openxmlformats-officedocument\.)?)|\+\w+$/g, '')
    .replace(/^wordprocessingml/, 'word')
    .replace(/^spreadsheetml/, 'excel')
    .replace(/^presentationml/, 'PowerPoint')
    .replace(/[.-]/g, ' ');
  const name = words.length <= 4 ? words.toUpperCase() : words[0].toUpperCase() + words.slice(1);
  return /^(?:image|audio|video)$/.test(kind) ? `${name} ${kind}` : name || mime;
}
