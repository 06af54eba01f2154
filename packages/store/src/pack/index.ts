export type { Origin, PackedDocument, PackedPiece, Packing } from './packed.js';
export { packDocument, packParts, packWhole } from './packer.js';
export { doTemplateJob, type TemplateJob } from './templates.js';
