/** Bytes that can be read in any order, as ZIP and OLE2 need. */
export interface Seekable {
  readonly size: number;
  /** Gives fewer than `length` bytes only at the end. Do not modify the result: it may be a view. */
  read(offset: number, length: number): Promise<Uint8Array>;
}

/** What is said about a file. The bytes have the last word. */
export interface Hints {
  /** A file name, path or URL. */
  readonly name?: string;
  /** A declared media type, such as a Content-Type header, with its charset if it has one. */
  readonly type?: string;
}

/** A file to read. A stream is read at most once and is never closed. */
export interface Resource extends Hints {
  readonly content: Uint8Array | Seekable | AsyncIterable<Uint8Array>;
}

/** A file as detectors and parsers see it. Take the cheapest view that does the job. */
export interface Source extends Hints {
  /** The first 64 KiB, or all of a shorter file. */
  readonly head: Uint8Array;
  /** Null for a stream that has not ended yet. */
  readonly size: number | null;
  /** One pass from the first byte, in constant memory. After it, no other view is promised. */
  stream(): AsyncIterable<Uint8Array>;
  /**
   * The whole file in memory. Do not modify it.
   *
   * @throws {ExtractError} `limit-exceeded` past `limits.maxHeldBytes`.
   */
  bytes(): Promise<Uint8Array>;
  /** Random access. Free for a file on disk; a stream is first read to its end. */
  seekable(): Promise<Seekable>;
}

/** Gives random access to bytes that are already in memory, without copying them. */
export function seekableOf(bytes: Uint8Array): Seekable {
  return {
    size: bytes.length,
    read: async (offset: number, length: number): Promise<Uint8Array> =>
      bytes.subarray(offset, offset + length),
  };
}
