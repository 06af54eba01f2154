import { Worker } from 'node:worker_threads';
import { OUT_OF_MEMORY } from '../protocol.js';

const CHECK_MILLISECONDS = 100;

// Nothing is ever written to stdin: it closes when the process or thread that owns the pool ends.
const SOURCE = `
  const { workerData: maxMemory } = require('node:worker_threads');
  const die = () => process.kill(process.pid, 'SIGKILL');
  const lifeline = new (require('node:net').Socket)({ fd: 0, writable: false });
  lifeline.on('error', die).on('close', die).resume();
  setInterval(() => {
    if (process.memoryUsage.rss() <= maxMemory) return;
    require('node:fs').writeSync(2, '${OUT_OF_MEMORY}');
    die();
  }, ${CHECK_MILLISECONDS});
`;

/**
 * Kills this process when it takes too much memory or loses its parent. It needs a thread of its
 * own, since a parser that never yields would stop any timer on the main one.
 */
export function startWatchdog(maxMemory: number): void {
  new Worker(SOURCE, { eval: true, workerData: maxMemory, trackUnmanagedFds: false }).unref();
}
