export { type Byline, bylineOf, bylineOfMetadata } from './byline/byline.js';
export { findBoilerplate, type MainOptions, mainContent, mainText } from './main-content.js';
export {
  FEWEST_PAGES,
  learnTemplate,
  mayHoldTemplate,
  type Template,
  type TemplateLine,
} from './template.js';
