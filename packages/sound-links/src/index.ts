export { SoundLinksError, type SoundLinksErrorCode } from './errors.js';
export type { Candidate, Visit } from './focus/crawl-shapes.js';
export { Focus } from './focus/focus.js';
export { describeLink, type LinkDocument, nameOfUrl, splitName } from './links/describe.js';
export { type FindOptions, findSoundLinks, type SoundLink } from './links/find.js';
export { formatOfType, formatOfUrl, SOUND_FORMATS, type SoundFormat } from './links/formats.js';
export {
  type Density,
  type FormatReport,
  type Hub,
  type LinkReport,
  type ReportedLink,
  reportOnLinks,
  STUDY_2004,
  type TokenCount,
  type TokenTables,
} from './report/report.js';
export {
  compareFields,
  type FieldAgreement,
  type NameAgreement,
  type Similarities,
} from './report/similarity.js';
export { type FileHit, type LinkWords, type SearchedFile, searchFiles } from './search.js';
