import type { FastifyReply } from 'fastify';

/** Sends the bytes, or the one range of them that was asked for (RFC 9110, section 14). */
export function sendRange(reply: FastifyReply, bytes: Uint8Array): FastifyReply {
  const size = bytes.length;
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(reply.request.headers.range ?? '') ?? [];
  reply.header('accept-ranges', 'bytes');
  if (!first && !last) return reply.send(bytes);
  const start = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(size, Number(last) + 1) : size;
  if (start >= end) return reply.code(416).header('content-range', `bytes */${size}`).send();
  reply.code(206).header('content-range', `bytes ${start}-${end - 1}/${size}`);
  return reply.send(bytes.subarray(start, end));
}
