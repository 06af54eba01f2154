import { formatSize } from '../../text/format.js';
import './sounds.css';
import { type ReactNode, useState } from 'react';
import { useResource } from '../../api/queries.js';
import { apiUrl, send } from '../../api/request.js';
import type { Page, SoundFile } from '../../api/types.js';
import { CsvDownload } from '../../components/download.js';
import { Icon } from '../../components/icon.js';
import { DocumentLink, OutsideLink } from '../../components/links.js';
import { Pager } from '../../components/pager.js';
import { Empty, Failure, Loaded } from '../../components/states.js';
import { webAddress } from '../../navigation/address.js';
import { useAddress, usePaging } from '../../navigation/use-address.js';
import { counted, formatDuration, shortName } from '../../text/format.js';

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
  const q = useAddress().parameters.get('q') ?? '';
  const path = q ? 'sounds/search' : 'sounds/files';
  const query = useResource<Page<SoundFile>>(path, { q, ...usePaging() });
  if (query.data?.total === 0) {
    return (
      <Empty icon="sounds" title="No such sound">
        <p>None has these words in its name, its tags or the text around its links.</p>
      </Empty>
    );
  }
  return (
    <Loaded query={query}>
      {(page) => (
        <>
          <div className="row apart">
            <p className="quiet small" role="status">
              {counted(page.total, 'file')}
            </p>
            <CsvDownload name="sounds" path={path} query={{ q, fields: FIELDS }} />
          </div>
          <Playlist key={`${q} ${page.offset}`} page={page} />
        </>
      )}
    </Loaded>
  );
}

function Playlist({ page }: { page: Page<SoundFile> }): ReactNode {
  // Not in the address, where following a link would make the server fetch a file.
  const [playing, setPlaying] = useState<number | null>(null);
  return (
    <>
      <ol className="card list" aria-label="Sound files">
        {page.items.map((sound, place) => (
          <Sound
            key={place}
            sound={sound}
            isPlaying={place === playing}
            onToggle={() => setPlaying(place === playing ? null : place)}
          />
        ))}
      </ol>
      <Pager page={page} />
    </>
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
    send('sounds/audio', { query: { url }, headers: { range: 'bytes=0-0' } }).then(
      () => setError(UNPLAYABLE),
      setError,
    );
  }

  if (error) return <Failure error={error} />;
  // biome-ignore lint/a11y/useMediaCaption: Crawled sounds come with no captions.
  return <audio src={apiUrl('sounds/audio', { url })} controls autoPlay onError={explain} />;
}
