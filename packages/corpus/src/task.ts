export interface Progress {
  /** What is being done, such as `Reading`. */
  phase: string;
  done: number;
  /** Absent while unknown. It may grow, as a crawl's does. */
  total?: number;
  /** Further figures, in words. */
  detail?: string;
}

/** Taken by all long work. An abort rejects with the signal's reason, and keeps what was stored. */
export interface TaskOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
