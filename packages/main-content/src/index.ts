export { type Byline, bylineOf } from './byline/byline.js';
export { bylineOfMetadata } from './byline/metadata.js';
export { findBoilerplate, type MainOptions, mainContent, mainText } from './main-content.js';
export {
  FEWEST_PAGES,
  learnTemplate,
  mayHoldTemplate,
  type Template,
  type TemplateLine,
} from './template.js';
