import { PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { ServerError } from '../errors.js';

/** Runs `act` when the answer has been sent or the client has left, even if that is past. */
export function whenOver({ raw }: FastifyReply, act: () => void): void {
  if (raw.closed) act();
  else raw.once('close', act);
}

/** Aborts when nobody is waiting for the answer any more. */
export function departureOf(reply: FastifyReply): AbortSignal {
  const departure = new AbortController();
  whenOver(reply, (): void => {
    if (reply.raw.writableFinished) return;
    departure.abort(new ServerError('cancelled', 'The client closed the connection.'));
  });
  return departure.signal;
}

/** Proxies close a connection that is silent for long. */
const HEARTBEAT_MS = 15_000;

/** Server-sent events (HTML Standard, section 9.2), each with one JSON value. */
export class EventStream {
  readonly #body = new PassThrough();
  #held: string | null = null;

  constructor(reply: FastifyReply) {
    const heartbeat = setInterval((): void => this.#write(':\n\n'), HEARTBEAT_MS);
    whenOver(reply, (): void => clearInterval(heartbeat));
    this.#body.on('drain', (): void => this.#sendHeld());
    this.#write('retry: 1000\n\n');
    void reply.type('text/event-stream').header('x-accel-buffering', 'no').send(this.#body);
  }

  /** A client that is behind has only the latest, once it has caught up. */
  progress(data: unknown): void {
    this.#held = frameOf('progress', data);
    if (!this.#body.writableNeedDrain) this.#sendHeld();
  }

  end(last?: { event: string; data: unknown }): void {
    if (this.#body.writable) this.#body.end(last && frameOf(last.event, last.data));
  }

  #sendHeld(): void {
    if (this.#held !== null) this.#write(this.#held);
    this.#held = null;
  }

  #write(text: string): void {
    if (this.#body.writable) this.#body.write(text);
  }
}

function frameOf(event: string, data: unknown): string {
  return `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
}
