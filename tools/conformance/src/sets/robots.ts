import { isAllowed, parseRobots } from '@weblode/crawler';
import { readJsonLines } from '../data.js';
import type { Score } from '../score.js';

interface Case {
  id: string;
  robots?: string;
  robotsBase64?: string;
  agent: string;
  url: string;
  allowed: boolean;
}

export async function score(): Promise<Score[]> {
  const cases = readJsonLines<Case>('robots', 'cases.jsonl');
  const wrong = cases.filter(({ robots, robotsBase64 = '', agent, url, allowed }) => {
    const rules = parseRobots(robots ?? Buffer.from(robotsBase64, 'base64'), agent);
    return isAllowed(rules, url) !== allowed;
  });
  return [
    {
      name: 'robots.txt cases answered rightly',
      value: cases.length - wrong.length,
      atLeast: cases.length,
      details: wrong.map(({ id, url }) => `${id}: ${url}`),
    },
  ];
}
