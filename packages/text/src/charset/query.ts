import { urlEncoding } from '#on-demand/charset';

const QUERY = /^([^?#]*\?)([^#]*)/;
/** Addresses in other schemes are always UTF-8. */
const OTHER_SCHEME = /^\s*(?!(?:https?|ftp|file):)[a-z][a-z\d+.-]*:/i;
const BEYOND_ASCII = /[^\0-\x7f]+/g;

/**
 * Percent-encodes an address's query in the charset of the page that holds it, as browsers do.
 * The address then means the same wherever it is read.
 */
export function encodeQuery(address: string, charset: string): string {
  if (!address.includes('?') || charset.startsWith('utf-') || OTHER_SCHEME.test(address)) {
    return address;
  }
  const encode = (text: string): string =>
    urlEncoding().percentEncodeAfterEncoding(charset, text, ` "#'<>`);
  return address.replace(QUERY, (_, start, query) => start + query.replace(BEYOND_ASCII, encode));
}
