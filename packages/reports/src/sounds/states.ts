import type { SoundState } from '@weblode/corpus/sounds';

export const STATE_WORDS: Record<SoundState, string> = {
  'not-fetched': 'not fetched',
  analyzed: 'analysed',
  undecoded: 'with tags only',
  'needs-decoder': 'waiting for ffmpeg',
  dead: 'dead',
  'not-audio': 'not audio',
  'too-large': 'too large',
  failed: 'failed',
};
