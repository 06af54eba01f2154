export { type DescribedSound, wordSoundAgreement } from './agreement.js';
export { type ExaminedSound, type ExamineOptions, examineSound, UNEXAMINED } from './examine.js';
export { findFfmpeg } from './ffmpeg.js';
export type { Reader } from './headers.js';
