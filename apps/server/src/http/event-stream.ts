import { PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { whenOver } from './departure.js';

/** Proxies close a connection that is silent for long. */
const HEARTBEAT_MS = 15_000;

/** Server-sent events (HTML Standard, section 9.2), each with one JSON value. */
export class EventStream {
  readonly #body = new PassThrough();

  constructor(reply: FastifyReply) {
    const heartbeat = setInterval((): void => this.#write(':\n\n'), HEARTBEAT_MS);
    whenOver(reply, (): void => clearInterval(heartbeat));
    this.#write('retry: 1000\n\n');
    void reply.type('text/event-stream').header('x-accel-buffering', 'no').send(this.#body);
  }

  /** A client that is behind misses it, and has the next. */
  progress(data: unknown): void {
    if (!this.#body.writableNeedDrain) this.#write(frameOf('progress', data));
  }

  end(last?: { event: string; data: unknown }): void {
    if (this.#body.writable) this.#body.end(last && frameOf(last.event, last.data));
  }

  #write(text: string): void {
    if (this.#body.writable) this.#body.write(text);
  }
}

function frameOf(event: string, data: unknown): string {
  return `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
}
