import { linksTo, serveSite } from '@weblode/test-support/site';
import { beforeEach, vi } from 'vitest';

beforeEach(async () => {
  const site = await serveSite({
    '/': `<title>Home</title>${linksTo('/news', '/manual', '/missing')}`,
    '/news': '<title>News</title>',
    '/manual': '<title>Manual</title>',
  });
  vi.stubEnv('EXAMPLE_ORIGIN', site.origin);
});
