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
