/** The types whose tags we read, each with the name that music-metadata knows it by. */
export const TAGGED_TYPES: Readonly<Record<string, string>> = {
  'application/ogg': 'audio/ogg',
  'audio/aac': 'audio/aac',
  'audio/mp4': 'audio/mp4',
  'audio/mpeg': 'audio/mpeg',
  'audio/ogg': 'audio/ogg',
  'audio/opus': 'audio/ogg',
  'audio/speex': 'audio/ogg',
  'audio/vnd.wave': 'audio/wav',
  'audio/vorbis': 'audio/ogg',
  'audio/x-aiff': 'audio/aiff',
  'audio/x-flac': 'audio/flac',
  'audio/x-oggflac': 'audio/ogg',
  'video/mp4': 'video/mp4',
  'video/quicktime': 'video/mp4',
};
