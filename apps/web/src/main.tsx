import './styles/theme.css';
import './styles/elements.css';
import './styles/layout.css';
import './styles/print.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { cache } from './api/cache.js';
import { App } from './shell/app.js';
import { ignoreRepeatedPresses } from './shell/single-presses.js';

ignoreRepeatedPresses();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={cache}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
