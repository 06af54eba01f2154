import { Gate } from './gate.js';
import { ParsingProcess } from './parsing-process.js';
import type { ChildSettings } from './protocol.js';

const IDLE_MILLISECONDS = 60_000;

/** Lends out up to `size` processes. They start when first needed, and end when long unused. */
export class Processes {
  readonly gate: Gate;
  readonly #settings: ChildSettings;
  readonly #all = new Set<ParsingProcess>();
  readonly #idle: { child: ParsingProcess; timer: NodeJS.Timeout }[] = [];

  constructor(size: number, settings: ChildSettings) {
    this.gate = new Gate(size);
    this.#settings = settings;
  }

  /** Waits for a free process, which the caller must give back. */
  async borrow(signal: AbortSignal): Promise<ParsingProcess> {
    await this.gate.enter(signal);
    try {
      signal.throwIfAborted();
      return this.#takeIdle() ?? (await this.#start());
    } catch (error) {
      this.gate.leave();
      throw error;
    }
  }

  giveBack(child: ParsingProcess): void {
    if (child.isAlive) {
      const timer = setTimeout((): void => child.kill(), IDLE_MILLISECONDS).unref();
      this.#idle.push({ child, timer });
    }
    this.gate.leave();
  }

  async close(reason: unknown): Promise<void> {
    for (const { timer } of this.#idle.splice(0)) clearTimeout(timer);
    for (const child of this.#all) child.kill(reason);
    await Promise.all(Array.from(this.#all, ({ ended }) => ended));
  }

  /** The most recently used, whose code is compiled and whose fellows may then retire. */
  #takeIdle(): ParsingProcess | null {
    for (let idle = this.#idle.pop(); idle; idle = this.#idle.pop()) {
      clearTimeout(idle.timer);
      if (idle.child.isAlive) return idle.child;
    }
    return null;
  }

  async #start(): Promise<ParsingProcess> {
    const child = new ParsingProcess(this.#settings);
    this.#all.add(child);
    void child.ended.then(() => this.#all.delete(child));
    await child.receive();
    return child;
  }
}
