import type { Attributes } from '../tree.js';

/** `id` is the node that the event comes from. */
export interface ShownHandler {
  start(name: string, attributes: Attributes, id: number): void;
  text(text: string, id: number): void;
  end(name: string, id: number): void;
}
