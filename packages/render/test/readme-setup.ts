import { CHROMIUM_NAMES, needs } from '@weblode/test-support/programs';
import { serveSite } from '@weblode/test-support/site';
import { beforeEach, vi } from 'vitest';

beforeEach(async ({ skip }) => {
  if (!needs(...CHROMIUM_NAMES)) skip();
  const site = await serveSite({
    '/': `<div id="root"></div><script>
      root.innerHTML = location.hash ? 'Written by a script' : 'Home <a href="#/about">About</a>';
    </script>`,
  });
  vi.stubEnv('EXAMPLE_ORIGIN', site.origin);
});
