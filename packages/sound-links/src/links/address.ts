const ORIGIN = /^(?:[a-z][a-z\d+.-]*:)?\/\/[^/]*/i;

/** The last segment of a URL's path, percent-decoded. The URL may be relative. */
export function fileNameOf(url: string): string {
  const path = url.split(/[?#]/, 1)[0].replace(ORIGIN, '');
  const segment = path.slice(path.lastIndexOf('/') + 1);
  // Parameters such as `;jsessionid=…` are no part of the name.
  return percentDecode(segment.replace(/;\w+=.*/, ''));
}

/** In lower case and without its dot, or '' if there is none. */
export function extensionOf(fileName: string): string {
  return /\.([a-z][a-z\d]{0,4})$/i.exec(fileName)?.[1].toLowerCase() ?? '';
}

/** Escapes that are not UTF-8 are read as Latin-1, which older servers used. */
export function percentDecode(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (escapes: string): string => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      const bytes = escapes.slice(1).split('%');
      return bytes.map((hex) => String.fromCharCode(Number.parseInt(hex, 16))).join('');
    }
  });
}
