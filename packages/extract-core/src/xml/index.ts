export type { XmlAttributes, XmlDamage, XmlHandler } from './handler.js';
export type { PrefixOf } from './namespaces.js';
export { readXml, type XmlOptions, type XmlResult } from './read.js';
