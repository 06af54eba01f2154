export { isEmptyShell } from './auto/signs.js';
export { findBrowser } from './browser/launch.js';
export { SealedBrowser } from './browser/sealed-browser.js';
export { RenderError, type RenderErrorCode } from './errors.js';
export { type LoginOptions, logIn } from './login.js';
export { type BrowserRenderer, createRenderer, type RenderOptions } from './renderer.js';
