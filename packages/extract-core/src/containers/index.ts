export * from './ole2/index.js';
export type { XmlAttributes, XmlDamage, XmlHandler } from './xml/handler.js';
export type { PrefixOf } from './xml/namespaces.js';
export { readXml, type XmlOptions, type XmlResult } from './xml/read.js';
export { readXmlRoot, type XmlRoot } from './xml/root.js';
export { openZip, type ZipArchive, type ZipDecompressor, type ZipOptions } from './zip/archive.js';
export type { ZipEntry } from './zip/entry.js';
