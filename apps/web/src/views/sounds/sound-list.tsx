import './sounds.css';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useAnswer } from '../../api/queries.js';
import { apiUrl, type ItemAt, type Page, send } from '../../api/request.js';
import { CsvDownload } from '../../components/download.js';
import { Icon } from '../../components/icon.js';
import { DocumentLink, OutsideLink } from '../../components/links.js';
import { Listing } from '../../components/listing.js';
import { Empty, Failure } from '../../components/states.js';
import { usePaging, useParameter, webAddress } from '../../navigation/address.js';
import { counted, formatDuration, formatSize, shortName } from '../../text/format.js';

type SoundFile = ItemAt<'GET /sounds/files'>;

const FAULTS: Partial<Record<SoundFile['state'], string>> = {
  dead: 'no longer there',
  failed: 'could not be fetched',
  'too-large': 'too large to analyse',
};
const FIELDS = 'url,format,state,duration,size,tags,links,page,anchorText';
const UNPLAYABLE = {
  message: 'This browser cannot play that format. The link above has the file.',
};

export function SoundList(): ReactNode {
  const query = useParameter('q');
  const at = query ? 'GET /sounds/search' : 'GET /sounds/files';
  const found: UseQueryResult<Page<SoundFile>> = useAnswer(at, { query, ...usePaging() });
  // Not in the address, where following a link would make the server fetch a file.
  const [playing, setPlaying] = useState<number | null>(null);
  const advice = 'None has these words in its name, its tags or the text around its links.';
  return (
    <Listing
      query={found}
      label="Sound files"
      unit="file"
      download={<CsvDownload name="sounds" at={at} input={{ query }} fields={FIELDS} />}
      empty={<Empty icon="sounds" title="No such sound" advice={advice} />}
    >
      {(sound, place) => (
        <Sound
          key={place}
          sound={sound}
          isPlaying={place === playing}
          onToggle={() => setPlaying(place === playing ? null : place)}
        />
      )}
    </Listing>
  );
}

interface SoundProps {
  sound: SoundFile;
  isPlaying: boolean;
  onToggle(): void;
}

function Sound({ sound, isPlaying, onToggle }: SoundProps): ReactNode {
  const { url, format, duration, size, tags } = sound;
  const name = tags.title || sound.nameText || shortName(url);
  const facts = [
    tags.artist,
    format,
    duration && formatDuration(duration),
    size && formatSize(size),
    FAULTS[sound.state],
  ];
  return (
    <li className="sound">
      <button
        type="button"
        className="primary"
        aria-label={`${isPlaying ? 'Stop' : 'Play'} ${name}`}
        disabled={webAddress(url) === null}
        onClick={onToggle}
      >
        <Icon name={isPlaying ? 'stop' : 'play'} />
      </button>
      <div className="stack tight">
        <h2>
          <bdi>{name}</bdi> <span className="quiet small">{facts.filter(Boolean).join(' · ')}</span>
        </h2>
        <p className="quiet" dir="auto">
          {sound.beforeText} <strong>{sound.anchorText}</strong> {sound.afterText}
        </p>
        <p className="quiet small">
          <OutsideLink address={url} /> on <DocumentLink id={sound.page} />
          {sound.links > 1 && `, and ${counted(sound.links - 1, 'other link')}`}
          {webAddress(url) === null && '. Only http and https addresses can be played.'}
        </p>
        {isPlaying && <Player url={url} />}
      </div>
    </li>
  );
}

/** The server fetches the file, since the page loads nothing from outside. */
function Player({ url }: { url: string }): ReactNode {
  const [error, setError] = useState<{ message: string } | null>(null);

  // An audio element keeps the server's reason to itself, so we ask for it.
  function explain(): void {
    const headers = { range: 'bytes=0-0' };
    send('GET /sounds/audio', { url }, { headers }).then(() => setError(UNPLAYABLE), setError);
  }

  if (error) return <Failure error={error} />;
  // biome-ignore lint/a11y/useMediaCaption: Crawled sounds come with no captions.
  return <audio src={apiUrl('/sounds/audio', { url })} controls autoPlay onError={explain} />;
}
