const TURN_MS = 50;

/** Awaited between steps of long work, so that timers, requests and an abort get their turn. */
export type Pause = () => Promise<void>;

export function createPause(signal?: AbortSignal): Pause {
  let turnStarted = Date.now();
  return async (): Promise<void> => {
    if (Date.now() - turnStarted >= TURN_MS) {
      await new Promise((resolve) => setTimeout(resolve, 0));
      turnStarted = Date.now();
    }
    signal?.throwIfAborted();
  };
}
