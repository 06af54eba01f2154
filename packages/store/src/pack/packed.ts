import type { Metadata, Warning } from '@weblode/extract-core';
import type { Byline } from '@weblode/main-content';
import type { Bag } from '../search/bag.js';
import type { Derived } from './derivers.js';

/** `cut-short` stopped at a limit on size; `gone` has vanished from its site or folder. */
export type Condition = 'whole' | 'cut-short' | 'gone';

/** Where a document came from. */
export interface Origin {
  /** A final URL, an absolute path, or the id of an imported record. */
  id: string;
  /** If absent, a document that is replaced keeps the label that it had. */
  label?: string;
  /** Default `whole`. */
  condition?: Condition;
  /** Any mark of the source's version, by which a caller can tell that it need not read it again. */
  revision?: string;
  /** A different document that has this id is not replaced: putting fails with `id-taken`. */
  keepsOther?: boolean;
  /** What the document's relative links are resolved against. */
  baseUrl?: string;
}

/** A bounded run of a document's text, which is what the index finds. */
export interface PackedPiece {
  /** @internal */
  readonly text: Uint8Array;
  /** @internal */
  readonly terms: string;
  /** @internal */
  readonly bag: Bag;
  /** @internal Where it begins in the document's text. */
  readonly start: number;
  /** @internal The last piece of each section holds the section's markup and derived lists. */
  readonly markup: Uint8Array | null;
  /** @internal */
  readonly derived: Uint8Array | null;
}

/** A document ready to be written. It survives `structuredClone`. */
export interface PackedDocument {
  readonly id: string;
  /** The length of its text, for sizing batches. */
  readonly characters: number;
  readonly hash: string;
  /** The SHA-256 of its text, in base64url. */
  readonly textDigest: string;
  readonly warnings: readonly Warning[];
  /** @internal */
  readonly origin: Origin;
  /** @internal */
  readonly summary: Byline & {
    site: string | null;
    mime: string;
    charset: string | null;
    language: string | null;
    words: number;
    junk: Derived['junk'][number] | null;
  };
  /** @internal What it is found by, beside its title and text. */
  readonly names: string;
  /** @internal */
  readonly contents: { metadata: string; notes: string };
  /** @internal At least one. Those of a large document that were handed over earlier come first. */
  readonly pieces: readonly PackedPiece[];
  /** @internal */
  readonly sounds: Derived['sounds'];
}

/** Gives the first pieces of a large document, so that it is never held whole, and returns the rest. */
export type Packing = AsyncGenerator<PackedPiece, PackedDocument>;

/** What reading a stored page back needs beside its markup. */
export interface Notes {
  baseUrl?: string;
  /** Values that came with the document, and that its markup cannot give again. */
  given?: (keyof Byline | 'text' | 'links')[];
  /** The metadata that was otherwise, or unknown, when content began. XHTML's head shows that. */
  early?: Record<string, Metadata[string] | null>;
}
