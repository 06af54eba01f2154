export { findSoundFiles, putSoundFile, type SoundFileRecord } from './files.js';
export { readSoundLinks, type StoredSoundLink } from './links.js';
