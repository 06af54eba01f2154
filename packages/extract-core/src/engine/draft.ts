import { type Byline, bylineOfMetadata } from '@weblode/main-content';
import type { DocumentInfo, Metadata, Warning } from '../document.js';
import type { MetadataValue } from '../parser.js';

/** A damaged file can have a fault in every record; the first few tell the story. */
const MAX_WARNINGS = 100;

/** What is known so far about the document that is being read. */
export class Draft {
  mime: string;
  charset: string | null = null;
  /** The file's own bytes, when the caller asked for them. */
  content: Uint8Array | undefined;
  /** A web page's own. Other documents have theirs in the metadata. */
  byline: Byline | undefined;
  /** As in `Document`. */
  headline: string | undefined;
  readonly #values = new Map<string, Set<string>>();
  readonly #warnings: Warning[] = [];

  constructor(mime: string) {
    this.mime = mime;
  }

  get name(): string | undefined {
    return this.#values.get('resourceName')?.values().next().value;
  }

  set(key: string, value: MetadataValue): void {
    const text = formatValue(value);
    if (text) this.#values.set(key, new Set([text]));
  }

  add(key: string, value: MetadataValue): void {
    const text = formatValue(value);
    if (text) this.#values.set(key, (this.#values.get(key) ?? new Set<string>()).add(text));
  }

  warn(code: string, message: string): void {
    const warnings = this.#warnings;
    if (warnings.length > MAX_WARNINGS) return;
    if (warnings.some((old) => old.code === code && old.message === message)) return;
    warnings.push(
      warnings.length < MAX_WARNINGS
        ? { code, message }
        : { code: 'more-warnings', message: `Only the first ${MAX_WARNINGS} warnings are kept.` },
    );
  }

  snapshot(): DocumentInfo {
    const { mime, charset } = this;
    // `fromEntries` keeps a key named `__proto__` as data, where assignment would not.
    const metadata: Metadata = Object.fromEntries(
      Array.from(this.#values, ([key, [...values]]) => [
        key,
        values.length > 1 ? values : values[0],
      ]),
    );
    metadata['Content-Type'] = charset ? `${mime}; charset=${charset}` : mime;
    if (charset) metadata['Content-Encoding'] = charset;
    const byline = this.byline ?? bylineOfMetadata(metadata);
    return { mime, charset, language: null, ...byline, metadata, warnings: [...this.#warnings] };
  }
}

function formatValue(value: MetadataValue): string {
  if (value instanceof Date) {
    return Number.isNaN(value.getTime()) ? '' : value.toISOString().replace(/\.\d+Z$/, 'Z');
  }
  return String(value ?? '')
    .replaceAll('\0', '')
    .trim();
}
