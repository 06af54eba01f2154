export { findSoundFiles, putSoundFile, type SoundFileRecord } from './files.js';
export { type NewSoundLink, putSoundLinks, readSoundLinks, type StoredSoundLink } from './links.js';
