import { type ReactNode, useState } from 'react';
import { apiUrl, send } from '../../api/request.js';
import { Failure } from '../../components/states.js';

const UNPLAYABLE = {
  message: 'This browser cannot play that format. The link above has the file.',
};

/** The server fetches the file, since the page loads nothing from outside. */
export function Player({ url }: { url: string }): ReactNode {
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
