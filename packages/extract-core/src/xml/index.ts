export type { PrefixOf, XmlAttributes, XmlDamage, XmlHandler } from './names.js';
export { readXml, type XmlOptions, type XmlResult } from './read.js';
