import { once } from 'node:events';
import { required, text } from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';
import { counted } from '../terminal/text.js';

export const loginCommand = defineCommand({
  name: 'login',
  summary: 'Open a browser to sign in, then save its session for --cookies',
  operand: 'url',
  options: {
    url: required(text('URL', 'The site to sign in to')),
    cookies: required(text('FILE', 'Save the session here, for your eyes only')),
  },
  database: false,
  rows: false,
  examples: ['weblode login https://example.org/ --cookies session.json'],
  async run({ url, cookies: file }, context) {
    const { logIn } = await import('@weblode/render');
    const untilDone = (): Promise<unknown> => {
      context.note('Sign in, then close the window or press Enter here.');
      return once(process.stdin, 'data');
    };
    const { cookies } = await logIn(url, file, { untilDone, signal: context.signal }).finally(() =>
      process.stdin.destroy(),
    );
    context.note(`Saved ${counted(cookies.length, 'cookie')}. Crawl with --cookies ${file}.`);
  },
});
