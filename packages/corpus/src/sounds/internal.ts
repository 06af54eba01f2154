export { type FetchedSound, fetchSound } from './fetch.js';
