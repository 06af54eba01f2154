import type { XmlAttributes, XmlHandler } from '@weblode/extract-core/xml';

export interface SkippingHandler extends Required<XmlHandler> {
  /** Whether to leave out an element with all that it holds. */
  skips(name: string, attributes: XmlAttributes): boolean;
}

/** Keeps from a handler the elements that it asks to skip. */
export function skipping(handler: SkippingHandler): XmlHandler {
  let skippedDepth = 0;
  return {
    start(name: string, attributes: XmlAttributes, namespace: string): void {
      if (skippedDepth > 0 || handler.skips(name, attributes)) skippedDepth++;
      else handler.start(name, attributes, namespace);
    },
    text(text: string): void {
      if (skippedDepth === 0) handler.text(text);
    },
    end(name: string): void {
      if (skippedDepth > 0) skippedDepth--;
      else handler.end(name);
    },
  };
}
