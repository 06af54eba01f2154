import type { XmlAttributes } from './handler.js';
import { readXml } from './read.js';

export interface XmlRoot {
  /** Without its prefix. */
  readonly name: string;
  readonly namespace: string;
  readonly attributes: XmlAttributes;
}

/** Finds the first element in the first bytes of a document; null if there is none. */
export async function readXmlRoot(head: Uint8Array): Promise<XmlRoot | null> {
  let root: XmlRoot | null = null;
  const found = new Error('The root was found.');
  const start = (name: string, attributes: XmlAttributes, namespace: string): never => {
    root = { name: name.slice(name.indexOf(':') + 1), namespace, attributes };
    throw found;
  };
  try {
    await readXml(head, { start });
  } catch (error) {
    if (error !== found) throw error;
  }
  return root;
}
