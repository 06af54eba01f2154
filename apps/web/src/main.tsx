import './styles/theme.css';
import './styles/elements.css';
import './styles/layout.css';
import './styles/print.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { cache } from './api/queries.js';
import { App } from './shell/app.js';

ignoreRepeatedPresses();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={cache}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);

/**
 * Makes a double click on a button, or a key held down on one, a single press. By the second,
 * the button may mean the opposite, or another may have moved under the pointer.
 */
function ignoreRepeatedPresses(): void {
  const isButton = ({ target }: Event): boolean =>
    target instanceof Element && target.closest('button') !== null;
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  let beganOnButton = false;
  const onClick = (event: MouseEvent): void => {
    if (event.detail <= 1) beganOnButton = isButton(event);
    else if (beganOnButton || isButton(event)) ignore(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement))
      ignore(event);
  };
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
}
