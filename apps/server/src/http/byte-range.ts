import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';

const UNSATISFIABLE = -1;

/** Sends the bytes, or the one range of them that was asked for (RFC 9110, section 14). */
export function sendRange(reply: FastifyReply, bytes: Uint8Array): FastifyReply {
  const size = bytes.length;
  const ranges = parseRange(size, reply.request.headers.range ?? '', { combine: true });
  reply.header('accept-ranges', 'bytes');
  if (ranges === UNSATISFIABLE)
    return reply.code(416).header('content-range', `bytes */${size}`).send();
  if (!Array.isArray(ranges) || ranges.type !== 'bytes' || ranges.length > 1)
    return reply.send(bytes);
  const [{ start, end }] = ranges;
  reply.code(206).header('content-range', `bytes ${start}-${end}/${size}`);
  return reply.send(bytes.subarray(start, end + 1));
}
