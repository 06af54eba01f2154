export interface Progress {
  readonly phase: string;
  readonly done: number;
  readonly total?: number;
  readonly detail?: string;
}

/** Taken by all long work. An abort rejects with the signal's reason. */
export interface TaskOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

const SLICE_MS = 50;

/** Reports a step, and lets the event loop turn now and then, so that an abort can be heard. */
export type Pace = (progress: Progress) => Promise<void>;

export function paceOf({ signal, onProgress }: TaskOptions): Pace {
  let restedAt = performance.now();
  return async (progress) => {
    onProgress?.(progress);
    if (performance.now() - restedAt >= SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      restedAt = performance.now();
    }
    signal?.throwIfAborted();
  };
}
