/** One reference from a page to another resource. */
export interface Link {
  /** The id of the element in the tree. */
  readonly node: number;
  /** The element's name, such as `a` or `audio`. */
  readonly element: string;
  /** The address as the page writes it, without the white space around it. */
  readonly href: string;
  /** The absolute URL, with its fragment and in any scheme. See `baseUrl` for pages without one. */
  readonly url: string;
  /** The `rel` attribute in lower case, or ''. */
  readonly rel: string;
  /** The `type` attribute in lower case, or ''. */
  readonly type: string;
  /** The link's visible text on one line, else its image's `alt`, its `title` or `aria-label`. */
  readonly anchor: string;
  /** Up to 10 words before the link, back to the previous link at most. '' without `context`. */
  readonly before: string;
  /** Up to 10 words after the link, up to the next link at most. '' without `context`. */
  readonly after: string;
}

export interface FindLinksOptions {
  /**
   * The page's own URL; a `<base href>` in the page is resolved against it. With neither, relative
   * links cannot be resolved, and their `url` is their `href`.
   */
  readonly baseUrl?: string | URL;
  /** Whether to fill in `before` and `after`. Off by default. */
  readonly context?: boolean;
}
