export interface SoundTables {
  sound_links: {
    key: number;
    /** The link's order in its page. */
    place: number;
    url: string;
    format: string | null;
    anchor: string;
    words_before: string;
    words_after: string;
  };
  sound_files: {
    url: string;
    state: string;
    detail: string | null;
    format: string | null;
    size: number | null;
    duration: number | null;
    sample_rate: number | null;
    channels: number | null;
    /** JSON, as is `features`. */
    tags: string;
    features: string | null;
  };
}
