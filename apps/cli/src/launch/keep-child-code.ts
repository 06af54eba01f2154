import { subscribe } from 'node:diagnostics_channel';
import type { Host } from './host.js';

declare const host: Host;

// The pool kills a child as soon as it has the last answer, so code is kept before each one goes.
subscribe('weblode.parsing.answer', host.keepCode);
