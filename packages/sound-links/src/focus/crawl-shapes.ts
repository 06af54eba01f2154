// The parts of a crawler's requests and results that a focus reads. Those of @weblode/crawler fit.

/** A URL that waits to be fetched, and the link by which it was found. */
export interface Candidate {
  /** Absolute. */
  readonly url: string;
  readonly depth: number;
  readonly referrer: string | null;
  readonly trail: {
    /** Present if a redirect led here. */
    readonly redirects?: readonly string[];
    readonly link?: {
      readonly anchor?: string;
      readonly before?: string;
      readonly after?: string;
      readonly type?: string;
    };
  };
}

/** How a fetch ended. */
export interface Visit {
  readonly request: Candidate;
  /** `unchanged` teaches nothing, nor does `skipped` without a `status`. */
  readonly outcome: string;
  readonly status?: number;
  /** `sound` if the response was itself audio. */
  readonly reason?: string;
  readonly links: readonly {
    readonly url: string;
    readonly element: string;
    readonly type?: string;
  }[];
  /** A topic is judged by the page's text. */
  readonly content?: { readonly text?: string };
}
