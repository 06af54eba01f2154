import { once } from 'node:events';
import type { Socket, SocketListener } from '../rendering/renderer.js';
import type { FetchRequest } from './fetcher.js';
import { createAgent } from './http-fetcher.js';

interface SocketOptions {
  readonly protocols: string[];
  readonly listener: SocketListener;
  /** For all of its messages together. */
  readonly maxBytes: number;
}

/** Opens a WebSocket by the same lookup and proxy as any request. It ends with the signal. */
export async function openSocket(
  request: FetchRequest,
  { protocols, listener, maxBytes }: SocketOptions,
): Promise<Socket> {
  const { url, headers, signal } = request;
  const { WebSocket } = await import('undici');
  const dispatcher = await createAgent({}, request, {
    onSocket: (socket) => signal.addEventListener('abort', () => socket.destroy()),
    tunnels: true,
  });
  signal.throwIfAborted();
  const socket = new WebSocket(url, { protocols, headers, dispatcher });
  signal.addEventListener('abort', () => socket.close());
  socket.binaryType = 'arraybuffer';
  let size = 0;
  socket.addEventListener('message', ({ data }) => {
    const message = typeof data === 'string' ? data : Buffer.from(data);
    size += message.length;
    if (size > maxBytes) socket.close();
    else listener.onMessage(message);
  });
  socket.addEventListener('close', () => listener.onClose());
  await Promise.race([once(socket, 'open'), once(socket, 'close')]);
  if (socket.readyState === socket.CLOSED) throw new Error('the WebSocket was refused');
  return socket;
}
