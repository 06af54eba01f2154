import type { Tree } from '@weblode/html-tree';
import type { Limits } from './limits.js';
import type { Resource, Source } from './resource.js';

export type Attributes = Readonly<Record<string, string>>;

/** Dates become ISO 8601 in UTC. Null, undefined, blank strings and invalid dates are skipped. */
export type MetadataValue = string | number | boolean | Date | null | undefined;

/** A file inside another: an attachment, an archive entry, a picture. */
export interface EmbeddedResource extends Resource {
  /** What the container knows about it, such as `dcterms:modified`. */
  readonly metadata?: Readonly<Record<string, MetadataValue>>;
}

/**
 * Where a parser writes what it reads: the XHTML content of `<body>`, metadata, and inner files.
 *
 * Any method may throw `limit-exceeded`; a parser lets that error pass. Neighbouring text is
 * joined, and elements left open are closed.
 */
export interface Output {
  /** Opens an element: `h1`-`h6`, `p`, `ul`, `li`, `table`, `tr`, `td`, `a`, `div`, `pre`, `b`… */
  start(name: string, attributes?: Attributes): void;
  text(text: string): void;
  /** Closes the innermost open element. */
  end(): void;
  /** Writes a whole element that holds only text. */
  element(name: string, text?: string, attributes?: Attributes): void;
  /** Writes a parsed web page as the whole content. A `Document` takes the tree without a copy. */
  page(tree: Tree): void;
  /** Sets a metadata key, named as Tika 3 names it. */
  set(key: string, value: MetadataValue): void;
  /** Adds one more value to a metadata key, unless it has that value already. */
  add(key: string, value: MetadataValue): void;
  /** Records the encoding that a text format was read in, by its WHATWG name. */
  setCharset(charset: string): void;
  /** Reports damage that was read past. Codes are kebab-case, such as `no-text-layer`. */
  warn(code: string, message: string): void;
  /**
   * Detects and parses an inner file as a document of its own. Await it before writing more.
   * If the file is damaged, that becomes a warning. A stream may be left partly read. If
   * the stream's failure means that the container is damaged, note the error and throw it after.
   */
  embed(resource: EmbeddedResource): Promise<void>;
  /**
   * Parses a part as `resource.type` and writes its body here, as for the HTML body of a mail or
   * the chapter of a book. Its metadata is dropped, and damage becomes a warning.
   */
  inline(resource: Resource & { readonly type: string }): Promise<void>;
  /** Waits for a slow reader. Await it after each page or chunk of input, to keep memory flat. */
  drain(): Promise<void>;
  /** Counts bytes that the parser has decompressed against the limits, as they are produced. */
  charge(byteCount: number): void;
}

export interface ParseContext {
  /** Whether only the plain text will be used, and neither markup nor metadata. */
  readonly textOnly?: boolean;
  /** The detected type: one of the parser's `types`, or a subtype of one. */
  readonly mime: string;
  readonly password: string | undefined;
  /** Whether to read text from images and scanned pages. */
  readonly ocr: boolean;
  readonly limits: Limits;
  readonly signal: AbortSignal | undefined;
}

/** Reads one file. An error that is not an `ExtractError` is reported as `malformed`. */
export type Parse = (source: Source, output: Output, context: ParseContext) => Promise<void>;

export interface Parser {
  /** Short and kebab-case, such as `pdf`. It is recorded in `X-TIKA:Parsed-By`. */
  readonly name: string;
  /** Media types without parameters, as Tika 3 spells them. */
  readonly types: readonly string[];
  readonly parse: Parse;
}

/** Names a file's type, or answers null to let the next detector try. It must not call `stream`. */
export type Detector = (source: Source) => string | null | Promise<string | null>;

/**
 * Describes a parser whose module, which exports `parse`, is imported when the first file needs it.
 * `load` may also give the function itself.
 *
 * @example lazyParser('rtf', ['application/rtf'], () => import('./rtf.js'));
 */
export function lazyParser(
  name: string,
  types: readonly string[],
  load: () => Promise<{ parse: Parse } | Parse>,
): Parser {
  let loading: Promise<Parse> | undefined;
  const parse: Parse = async (source, output, context) => {
    loading ??= load().then((loaded) => ('parse' in loaded ? loaded.parse : loaded));
    await (await loading)(source, output, context);
  };
  return { name, types, parse };
}
