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

/** Lets the event loop turn now and then during long work, so that an abort can be heard. */
export class Pacer {
  private readonly task: TaskOptions;
  private restedAt = performance.now();

  constructor(task: TaskOptions) {
    this.task = task;
  }

  async step(progress: Progress): Promise<void> {
    this.task.onProgress?.(progress);
    if (performance.now() - this.restedAt >= SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      this.restedAt = performance.now();
    }
    this.task.signal?.throwIfAborted();
  }
}
