import type { Host } from './host.js';

declare const host: Host;

// The pool kills a child as soon as it has the last answer, so code is kept before each one goes.
const send = process.send?.bind(process) as (...message: unknown[]) => boolean;
let sentCount = 0;
process.send = (...message: unknown[]): boolean => {
  // The first message only says that the child is ready.
  if (sentCount++ > 0) host.keepCode();
  return send(...message);
};
