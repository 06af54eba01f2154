import type { Tree } from '@weblode/html-tree';

/** `cut-short` stopped at a limit on size; `gone` has vanished from its site since it was stored. */
export type Condition = 'whole' | 'cut-short' | 'gone';

/** The heavy parts of a document, each read only when asked for. */
export interface DocumentBody {
  text: string;
  tree: Tree;
  metadata: Record<string, string | string[]>;
  /** Absolute URLs. */
  links: string[];
}

export interface NewDocument extends DocumentBody {
  /** A final URL, an absolute path, or the id of an imported record. */
  id: string;
  title: string | null;
  mime: string;
  language: string | null;
  /** If absent, a document that is replaced keeps the label that it had. */
  label?: string;
  /** Default `whole`. */
  condition?: Condition;
  /** Any mark of the source's version, by which a caller can tell that it need not read it again. */
  revision?: string;
}

export interface DocumentSummary {
  id: string;
  title: string | null;
  mime: string;
  language: string | null;
  /** What the user said. */
  label: string | null;
  /** What we predicted. */
  category: string | null;
  confidence: number | null;
  condition: Condition;
  revision: string | null;
  /** The length of the text, in UTF-16 code units. */
  characters: number;
  /** When this version was stored, in milliseconds since 1970. */
  storedAt: number;
}

export type BodyPart = keyof DocumentBody;

export type StoredDocument<Part extends BodyPart = never> = DocumentSummary &
  Pick<DocumentBody, Part>;
