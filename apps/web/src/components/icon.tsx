import type { ReactNode } from 'react';

const PATHS = {
  overview: 'M4 4h7v9H4zM15 4h5v5h-5zM15 13h5v7h-5zM4 17h7v3H4z',
  file: 'M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h4',
  crawl: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18',
  search: 'M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5l5 5',
  categories: 'M3.5 3.5h8l9 9-8 8-9-9zM8 8h.01',
  patterns: 'M4 3v17h17M8.5 8h.01M10 13.5h.01M14 6h.01M15 11h.01M19 8.5h.01',
  topics:
    'M3 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M14 18a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M17.5 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
  duplicates: 'M9 9h11v11H9zM15 5V4H4v11h1',
  sounds: 'M4 10v4M8 6v12M12 3v18M16 8v8M20 11v2',
  table: 'M4 5h16v14H4zM4 10h16M10 5v14',
  play: 'M8 5v14l11-7z',
  stop: 'M7 7h10v10H7z',
  download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  outside: 'M13 5h6v6M19 5l-9 9M17 15v4H5V7h4',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
