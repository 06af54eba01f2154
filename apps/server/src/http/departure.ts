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
